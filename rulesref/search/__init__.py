"""Question analysis, the index and ranking."""

import warnings

# Whoosh's source has old escapes and `is 0`, which Python reports whenever it compiles them.
warnings.filterwarnings("ignore", category=SyntaxWarning, module=r".*\bwhoosh\b")
