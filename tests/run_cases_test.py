#!/usr/bin/env python3
"""The runner of cases must pass what is right, and fail what is wrong for the right reason."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RUNNER = Path(__file__).resolve().parent / "run_cases.py"
WARN = "echo 'a.yaml:1:1: warning: odd [name]' >&2"
UNEXPECTED = "no `!` line expects"


class Runner(unittest.TestCase):
    def run_case(self, script, seconds=60):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a.case").write_text(f"A case.\n-- in/file --\nhi\n-- expect --\n{script}")
            return subprocess.run([sys.executable, RUNNER, folder, folder], capture_output=True,
                                  text=True, env=dict(os.environ, CASE_SECONDS=str(seconds)))

    def passes(self, script):
        done = self.run_case(script)
        self.assertEqual((done.returncode, done.stdout), (0, "1 passed, 0 failed\n"))

    def fails(self, script, reason, **options):
        done = self.run_case(script, **options)
        self.assertEqual(done.returncode, 1, done.stdout)
        self.assertIn(reason, done.stdout)

    def test_output_and_status(self):
        self.passes("$ cat in/file\nhi\n$ exit 3\n? 3\n")
        self.fails("$ cat in/file\nho\n", "+hi")
        self.fails("$ true\n$ exit 3\n", "exit status 3, not 0")
        self.fails("$ true\n! odd\n", "standard error lacks")
        self.fails("", "needs a file `expect`")
        self.fails("$ sleep 60\n", "exit status 124", seconds=0.1)

    def test_each_message_must_be_expected(self):
        self.passes(f"$ {WARN}; {WARN}\n! [name]\n")
        self.fails(f"$ {WARN}\n", UNEXPECTED)
        self.fails(f"$ {WARN}; echo 'error: bad' >&2\n! odd\n", "error: bad")
        self.fails(f"$ {WARN}\n! odd\n$ {WARN}\n", UNEXPECTED)
        self.fails("$ no-such-program; true\n", UNEXPECTED)

    def test_notes_and_counts_belong_to_their_message(self):
        self.passes(f"$ {WARN}; printf '   = a cure\\n0 errors, 1 warning\\n' >&2\n! a cure\n")
        self.fails(f"$ {WARN}; echo '0 errors, 1 warning' >&2\n! 1 warning\n", UNEXPECTED)

    def test_a_failure_in_any_pipe_is_the_status(self):
        for command in ("(exit 3) | cat", "true | (exit 3) | cat", "(exit 3)|cat",
                        "(exit 3) | cat; true", "(exit 3) | cat && true", "(exit 3) | false",
                        "for n in 3 0; do (exit $n) | cat; done", ": $( (exit 3) | cat)"):
            with self.subTest(command):
                self.fails(f"$ {command}\n", "exit status 3, not 0")
        self.passes("$ (exit 3) | cat\n? 3\n")
        self.passes("$ false | cat || echo handled\nhandled\n")

    def test_a_reader_may_stop_early(self):
        self.passes("$ seq 200000 | head -n 1 && seq 200000 | grep -q 1 && echo on\n1\non\n")
        self.passes("$ yes | head -n 1\ny\n")
        self.fails("$ (seq 200000 && exit 3) | head -n 1\n1\n", "exit status 3, not 0")

    def test_a_command_means_what_it_does_to_sh(self):
        self.passes("$ echo 'a | b' \"c | d\" \\| {e,f} 'g\\th'\na | b c | d | {e,f} g\th\n")


if __name__ == "__main__":
    unittest.main()
