# What python/test builds and tests the wheel with. The C++ compiler and libraries are the system's.
name: dockit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - nanobind>=2
  - scikit-build-core>=0.10
  - auditwheel=6.6  # repair_wheel.py changes its list of libraries, which is not a public interface.
  - patchelf
  - numpy
  - gymnasium>=1.1
  - dask-core
  - distributed
  - pytest
  - mypy
  - ruff
