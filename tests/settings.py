"""The real settings, on a data folder that lasts for one test run."""

import atexit
import os
import shutil
import tempfile

os.environ["RULESREF_DATA_DIR"] = tempfile.mkdtemp(prefix="rulesref-test-")
os.environ["RULESREF_RATE_LIMIT"] = "0"
os.environ["RULESREF_LOGIN_LIMIT"] = "0"
os.environ["RULESREF_ACCESS_LOG"] = "0"
os.environ["RULESREF_OCR"] = "off"
atexit.register(shutil.rmtree, os.environ["RULESREF_DATA_DIR"], ignore_errors=True)

from rulesref.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
