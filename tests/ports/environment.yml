# What tests/ports/run needs beyond Debian's packages.
name: dockit-ports
channels:
  - conda-forge
  - nodefaults
dependencies:
  - dotnet-sdk=8
  - zig
