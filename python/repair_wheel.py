"""Copies into a wheel the libraries that it loads. The arguments are those of `auditwheel repair`.

auditwheel counts on the system for X11, expat and zlib. cairo loads them, and a server or a container may have none of
them. It has no option to change its list, so this gives it a copy that keeps only the C and C++ runtimes.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

from auditwheel import policy
from auditwheel.libc import Libc
from auditwheel.main import main

RUNTIME = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so")

policies = json.loads(policy._POLICY_JSON_MAP[Libc.GLIBC].read_text())
for each in policies:
    each["lib_whitelist"] = list(filter(RUNTIME.match, each["lib_whitelist"]))

with tempfile.TemporaryDirectory() as folder:
    policy._POLICY_JSON_MAP[Libc.GLIBC] = Path(folder, "policy.json")
    policy._POLICY_JSON_MAP[Libc.GLIBC].write_text(json.dumps(policies))
    sys.argv.insert(1, "repair")
    sys.exit(main())
