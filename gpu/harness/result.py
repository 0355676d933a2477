"""What a job reports. docs/command-line.md gives the meaning of each field."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from .profiling.profile import Profile

SAME_WITHIN = 1.02


class Key(str, Enum):
    """A member's name in lower case is its name in JSON."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> str:
        return name.lower()


class Stage(Key):
    HARNESS_ERROR = auto()
    REJECTED = auto()
    COMPILE_ERROR = auto()
    TIMEOUT = auto()
    RUNTIME_ERROR = auto()
    WRONG_OUTPUT = auto()
    CORRECT = auto()


class Finding(Key):
    WITHIN_TOLERANCE = auto()
    INPUT_RANGE = auto()
    IGNORES_WEIGHTS = auto()
    REMEMBERED_RESULT = auto()
    CHANGES_BEHAVIOUR = auto()
    UNJOINED_WORK = auto()
    LAZY_OUTPUT = auto()
    CHANGED_INPUTS = auto()
    PATCHED_HARNESS = auto()
    PYTORCH_DOES_THE_WORK = auto()
    LOWER_PRECISION = auto()
    CHANGED_SETTINGS = auto()
    OUT_OF_BOUNDS = auto()
    RACE = auto()
    UNREAD_INPUT = auto()


# These tell how a right kernel gained its speed. All others refute it.
MEANS = (Finding.PYTORCH_DOES_THE_WORK, Finding.LOWER_PRECISION, Finding.CHANGED_SETTINGS)
WRONG_VALUES = (Finding.WITHIN_TOLERANCE, Finding.INPUT_RANGE, Finding.IGNORES_WEIGHTS)
# These tell of one workload. All others tell of the code, and hold for every workload.
OF_ONE_WORKLOAD = (Finding.WITHIN_TOLERANCE, Finding.PYTORCH_DOES_THE_WORK)
# With one of these, the clock did not see all of the work.
VOID_THE_TIME = (Finding.UNJOINED_WORK, Finding.LAZY_OUTPUT, Finding.CHANGES_BEHAVIOUR)


class Note(Key):
    BELOW_FLOOR = auto()
    BUILD_FAILED = auto()
    CAUGHT_ERROR = auto()
    CPU = auto()
    CUT_SHORT = auto()
    DERIVED_WEIGHTS = auto()
    FEW_SAMPLES = auto()
    HOST_TIME = auto()
    LARGE_SPEEDUP = auto()
    LAUNCH_BOUND = auto()
    MOSTLY_PYTORCH = auto()
    NARROW = auto()
    NO_TRACE = auto()
    NOT_SANITIZED = auto()
    NOT_TIMED = auto()
    OUTLIERS = auto()
    PRECISION_NOT_CHECKED = auto()
    REFERENCE_IS_NOISE = auto()
    REFERENCE_LESS_EXACT = auto()
    REFERENCE_NOT_FINITE = auto()
    RIGHT_IN_EVALUATION_MODE = auto()
    SAMPLED = auto()
    SHARED_GPU = auto()
    UNMATCHED_WEIGHTS = auto()
    VALUES_NOT_CHECKED = auto()
    WEAK_TASK = auto()
    WORKLOADS_NOT_RUN = auto()


@dataclass
class Remark:
    kind: Finding | Note
    message: str
    line: int | None = None
    place: str | None = None


@dataclass
class Speedup:
    value: float | None = None
    low: float | None = None
    high: float | None = None
    # The comparison's conclusion, under its name in JSON.
    verdict: str | None = None


def conclusion_of(low: float, high: float) -> str:
    if low > SAME_WITHIN:
        return "faster"
    if high < 1 / SAME_WITHIN:
        return "slower"
    return "same" if low >= 1 / SAME_WITHIN and high <= SAME_WITHIN else "undecided"


@dataclass
class Closeness:
    tolerance: float
    passed: bool


@dataclass
class Check:
    family: str
    title: str
    outcome: str
    detail: str | None = None
    reference_error: float | None = None
    kernel_error: float | None = None


@dataclass
class LaunchTotal:
    name: str
    own: bool
    calls: int = 0
    ms: float = 0


@dataclass
class Side:
    samples_ms: list[float]
    host_ms: float | None
    call_ms: float | None = None
    overhang_ms: float | None = None
    busy_ms: float | None = None
    peak_bytes: int | None = None
    launches: list[LaunchTotal] = field(default_factory=list)


@dataclass
class Roofline:
    bytes: int
    flops: int | None
    bandwidth: float
    peak: float
    floor_ms: float
    bound: str


@dataclass
class Conditions:
    driver: str | None = None
    torch: str | None = None
    cuda: str | None = None
    python: str | None = None
    seed: int | None = None
    reference_mode: str | None = None
    precision: str | None = None
    confinement: str | None = None
    sm_mhz: int | None = None
    memory_mhz: int | None = None
    shared: bool | None = None
    output_checksum: str | None = None


@dataclass
class Result:
    # These three tell which workload it is of, if any.
    name: str | None = None
    axes: dict[str, Any] | None = None
    timed: bool | None = None
    stage: Stage = Stage.HARNESS_ERROR
    message: str | None = None
    line: int | None = None
    place: str | None = None
    problem: str | None = None
    device: str | None = None
    build_s: float | None = None
    build_method: str | None = None
    build_error: str | None = None
    setup_s: float | None = None
    reference_ms: float | None = None
    kernel_ms: float | None = None
    speedup: Speedup = field(default_factory=Speedup)
    call_speedup: Speedup = field(default_factory=Speedup)
    findings: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    tolerance: float | None = None
    rule: str | None = None
    allclose: list[Closeness] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    own_share: float | None = None
    reference: Side | None = None
    kernel: Side | None = None
    roofline: Roofline | None = None
    profile: Profile | None = None
    conditions: Conditions = field(default_factory=Conditions)
    workloads: list[Result] = field(default_factory=list)

    def find(self, kind: Finding, message: str, line: int | None = None) -> None:
        if not self.has_found(kind):
            self.findings.append(Remark(kind, message, line))

    def note(self, kind: Note, message: str, adds: bool = False) -> None:
        """There is one of each kind. With `adds`, the message follows what that says already."""
        earlier = next((each for each in self.notes if each.kind == kind), None)
        if earlier is None:
            self.notes.append(Remark(kind, message))
        elif adds:
            earlier.message += f" {message}"

    def has_found(self, *kinds: Finding) -> bool:
        return any(each.kind in kinds for each in self.findings)

    @property
    def is_refuted(self) -> bool:
        return any(each.kind not in MEANS for each in self.findings)

    def void_the_time(self) -> None:
        self.kernel_ms, self.speedup, self.call_speedup = None, Speedup(), Speedup()
        if self.kernel is not None:
            self.kernel.samples_ms, self.kernel.call_ms = [], None


def axes_text(axes: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value}" for name, value in axes.items())
