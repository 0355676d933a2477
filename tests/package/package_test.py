"""Unpacks the packages that `./dev package` left, and uses them as someone would who has no checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests"), str(ROOT / "tests/gpu")]
from old_root import in_old_root, needs_old_root  # noqa: E402
from sources import RELU, RIGHT, kernel  # noqa: E402

ID = "org.kernelscope.Kernelscope"


def output(*command, **options):
    done = subprocess.run(command, text=True, capture_output=True, **options)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout


class PackageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="a package ")
        cls.addClassCleanup(folder.cleanup)
        cls.home = Path(folder.name)
        (cls.deb,) = ROOT.glob("build/packages/kernelscope_*.deb")
        output("dpkg-deb", "--extract", cls.deb, cls.home / "deb")
        with tarfile.open(*ROOT.glob("build/packages/kernelscope-runner-*.tar.gz")) as archive:
            archive.extractall(cls.home / "tarball")
        (cls.runner,) = cls.home.glob("tarball/*/bin/kernelscope-runner")
        cls.usr = cls.home / "deb/usr"
        cls.share = cls.usr / "share"
        (cls.home / "task.py").write_text(RELU)
        (cls.home / "kernel.py").write_text(kernel(RIGHT))
        own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "KERNELSCOPE_LOCKS"), str(cls.home))
        cls.environment = {**os.environ, **own, "PATH": f"{cls.usr}/bin:{os.environ['PATH']}"}
        cls.environment.pop("KERNELSCOPE_RUNNER", None)

    def call(self, *command, **more):
        return output(*command, cwd=self.home, env=self.environment | more)

    def files(self):
        return sorted(each for top in ("deb", "tarball") for each in (self.home / top).rglob("*") if each.is_file())

    def test_nothing_points_into_the_checkout(self):
        for file in self.files():
            self.assertTrue(file.resolve().is_relative_to(self.home.resolve()), file)
            self.assertNotIn(f"{ROOT}/".encode(), file.read_bytes(), file)

    def test_the_window_opens_the_sample(self):
        self.open_sample(["kernelscope"], self.share / "kernelscope/sample/sample-cuda.jsonl")

    @needs_old_root
    def test_the_single_file_works_in_an_old_root_without_qt(self):
        file = shutil.copy(*ROOT.glob("build/packages/kernelscope-*.run"), self.home)
        program = [*in_old_root(self.home), file]
        with ThreadPoolExecutor() as pool:
            [version] = set(pool.map(lambda _: self.call(*program, "--version"), range(3)))
        self.assertEqual(version, self.call("kernelscope", "--version"))
        [tree] = self.home.glob("kernelscope/bundles/*")
        sample = shutil.copy(tree / "share/kernelscope/sample/sample-cuda.jsonl", self.home)
        self.open_sample(program, sample)
        self.call(*program, "figure", sample, "--chart", "fastChart", "-o", "fast.pdf")
        self.assertIn(b"/FontFile", (self.home / "fast.pdf").read_bytes())
        self.assertEqual(self.rerun(program)["outcome"], "confirmed")

    def open_sample(self, program, sample):
        self.assertEqual(json.loads(self.call(*program, "summary", sample, "--json"))["episodes"], 12)
        settings = self.home / "kernelscope/kernelscope.ini"
        settings.unlink(missing_ok=True)
        # A run becomes a recent one once it has been read, and its tab safe once it has been shown.
        is_open = re.compile(r'runs=.*sample-cuda.*is_safe\\":true', re.S)
        environment = self.environment | {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default=false"}
        with subprocess.Popen([*program, sample], env=environment) as window:
            deadline = time.monotonic() + 60
            try:
                while not (settings.exists() and is_open.search(settings.read_text())):
                    self.assertIsNone(window.poll())
                    self.assertLess(time.monotonic(), deadline)
                    time.sleep(0.1)
            finally:
                window.kill()

    def rerun(self, program, **more):
        return json.loads(self.call(*program, "rerun", "--reference", "task.py", "--kernel", "kernel.py",
                                    "--device", "cpu", "--quick", "--json", **more))

    def test_both_runners_rerun_a_kernel_and_leave_their_folders_alone(self):
        before = self.files()
        for more in {}, {"KERNELSCOPE_RUNNER": str(self.runner)}:
            result = self.rerun(["kernelscope"], **more)
            self.assertEqual((result["stage"], result["findings"]), ("correct", []))
        self.assertEqual(self.files(), before)

    def test_the_runner_asks_for_no_newer_c_library_than_2_28(self):
        for file in [self.runner, self.usr / "bin/kernelscope-runner", *self.usr.glob("lib/kernelscope/*.so")]:
            header = output("objdump", "-p", file)
            self.assertLessEqual(set(re.findall(r"NEEDED +(\S+)", header)), {"libc.so.6", "libgcc_s.so.1"})
            self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", header)), default=0), 28)

    def test_the_deb_depends_on_every_library_and_plug_in(self):
        depends = set(re.findall(r"(?:^|[,|] )([\w.+-]+)", output("dpkg-deb", "--field", self.deb, "Depends")))
        needed = {"libqsqlite.so", "libqxcb.so", "libqoffscreen.so", "libqsvg.so"}
        for program in [*self.usr.glob("bin/*"), *self.usr.glob("lib/kernelscope/*.so")]:
            needed |= set(re.findall(r"NEEDED +(\S+)", output("objdump", "-p", program)))
        for library in needed:
            owners = set(re.findall(r"^([\w.+-]+):", output("dpkg-query", "--search", f"*/{library}"), re.M))
            self.assertTrue(owners & depends, f"{library} is in {owners}")

    def test_the_desktop_knows_it(self):
        self.assertEqual(output("desktop-file-validate", self.share / f"applications/{ID}.desktop"), "")
        self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{ID}.svg").is_file())
        report = subprocess.run(["appstreamcli", "validate", "--no-net", self.share / f"metainfo/{ID}.metainfo.xml"],
                                text=True, capture_output=True).stdout
        self.assertIn("Validation", report)
        # The project has no home page to name.
        self.assertLessEqual(set(re.findall(r"^[EW]: .*?: (\S+)", report, re.M)), {"url-homepage-missing"})

    def subcommands(self):
        names = re.findall(r"^  (\w+)  ", self.call("kernelscope", "--help").partition("Subcommands:")[2], re.M)
        self.assertIn("summary", names)
        return names

    def test_the_manual_page_has_every_subcommand_and_option(self):
        for program in self.usr.glob("bin/*"):
            done = subprocess.run(["man", "--warnings", "-l", self.share / f"man/man1/{program.name}.1.gz"],
                                  text=True, capture_output=True)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
        page = output("man", "--nh", "-l", self.share / "man/man1/kernelscope.1.gz")
        for name in self.subcommands():
            self.assertIn(f"\n   {name}\n", page)
            for option in re.findall(r"--[\w-]+", self.call("kernelscope", name, "--help")):
                self.assertIn(option, page)

    def test_the_installed_manual_has_no_dead_links(self):
        for page in (self.share / "doc/kernelscope").rglob("*.md"):
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                linked = page.parent / target if target else page
                self.assertTrue(linked.is_file(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
                    anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
                    self.assertIn(anchor, anchors, page.name)

    def complete_in_bash(self, line):
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _kernelscope; printf "%s\\n" "${COMPREPLY[@]}"')
        return self.call("bash", "-c", script, self.share / "bash-completion/completions/kernelscope",
                         *line.split(" ")).split()

    def complete_in_fish(self, line):
        lines = self.call("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]",
                          self.share / "fish/vendor_completions.d/kernelscope.fish", line)
        return [each.partition("\t")[0] for each in lines.splitlines()]

    def complete_in_zsh(self, line):
        """Its completion works only in a terminal, so this types the line and Tab into one."""
        shutil.copy(self.share / "zsh/vendor-completions/_kernelscope", self.home)
        script = r"""
            zmodload zsh/zpty; zpty shell zsh -f -i
            zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D'
            zpty -w shell 'kernelscope() { print GOT $@[-1] END }'
            zpty -w shell "$0"$'\t'
            zpty -r shell said '*GOT [^$]* END*'; print -r -- $said"""
        return re.findall(r"GOT (\S+) END", self.call("timeout", "60", "zsh", "-f", "-c", script, line))[-1:]

    def test_shells_complete_subcommands_options_and_values(self):
        for complete in self.complete_in_bash, self.complete_in_fish, self.complete_in_zsh:
            for line, wanted in {"summ": "summary", "compare --fail": "--fail-on-regression",
                                 "mark --as gen": "genuine", "list --rule kev": "kevin",
                                 "rerun --kernel kernel.": "kernel.py", "list task": "task.py"}.items():
                with self.subTest(f"{complete.__name__}: {line}"):
                    self.assertEqual(complete(f"kernelscope {line}"), [wanted])


if __name__ == "__main__":
    unittest.main()
