"""Cuts a .cu file in two: device code, which nvcc compiles in a second without PyTorch's headers, and host code.

Both halves keep every line of device and host code as it was, so nvcc makes the same instructions. A launch becomes
what nvcc itself turns it into. What cannot be cut safely raises CannotSplit, or fails to compile.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

LITERAL = re.compile(r"""//(?:\\\n|[^\n])*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|"""
                     r"(?<![0-9])'(?:\\.|[^'\\\n])*'", re.S)
DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\n|[^\n])*", re.M)
TORCH_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]*[<\"](torch|ATen|c10|pybind11|THC)/.*$", re.M)
NAMES_TORCH = re.compile(r"\b(torch|at|c10|py|pybind11)\b(?!::(Half|BFloat16)\b)\s*(::|;)|\bTensor\b")
ON_DEVICE = re.compile(r"\b__(global|device)__\b")
ON_BOTH_SIDES = re.compile(r"\b(constexpr|__host__\s.*__device__|__device__\s.*__host__)\b", re.S)
IN_DEVICE_MEMORY = re.compile(r"\b__(constant|device)__\b(?!.*\b__shared__\b)")
# The two halves would each have their own copy, or would see different text.
SHARED_STATE = re.compile(r"\b(__managed__|__CUDACC\w*|__NVCC__|CUDA_API_PER_THREAD_DEFAULT_STREAM)\b")
ATTRIBUTE = re.compile(r"\b(__launch_bounds__|__align__|alignas|__attribute__|__cluster_dims__|__maxnreg__)\s*\(")

# Gives host code what nvcc would have.
HOST_PRELUDE = """#include <cuda_runtime.h>
#undef __launch_bounds__
#define __launch_bounds__(...)
#undef __maxnreg__
#define __maxnreg__(...)
#undef __cluster_dims__
#define __cluster_dims__(...)
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, struct CUstream_st* = 0);
#define KERNELSCOPE_BY_NAME template <class T, class... More> static inline \\
    std::enable_if_t<!std::is_pointer_v<T>, cudaError_t>
#define KERNELSCOPE_FIRST(f) KERNELSCOPE_BY_NAME f(T& it, More... more) { return f((const void*)&it, more...); }
#define KERNELSCOPE_SECOND(f, First) \\
    KERNELSCOPE_BY_NAME f(First first, T& it, More... more) { return f(first, (const void*)&it, more...); }
KERNELSCOPE_FIRST(cudaMemcpyToSymbol) KERNELSCOPE_FIRST(cudaMemcpyToSymbolAsync)
KERNELSCOPE_SECOND(cudaMemcpyFromSymbol, void*) KERNELSCOPE_SECOND(cudaGetSymbolAddress, void**)
template <class... A> static inline cudaError_t cudaFuncSetAttribute(void (*f)(A...), cudaFuncAttribute key, int n) {
    return cudaFuncSetAttribute((const void*)f, key, n);
}
template <class... A> static inline cudaError_t cudaFuncSetCacheConfig(void (*f)(A...), cudaFuncCache config) {
    return cudaFuncSetCacheConfig((const void*)f, config);
}
template <class A, class B> constexpr std::common_type_t<A, B> kernelscope_common(A a, B) { return a; }
#define KERNELSCOPE_MIN_MAX(A, B) \\
    static inline auto min(A a, B b) { return std::min(kernelscope_common(a, b), kernelscope_common(b, a)); } \\
    static inline auto max(A a, B b) { return std::max(kernelscope_common(a, b), kernelscope_common(b, a)); }
#define KERNELSCOPE_SIGNED_OR_NOT(T) KERNELSCOPE_MIN_MAX(T, T) KERNELSCOPE_MIN_MAX(unsigned T, unsigned T) \\
    KERNELSCOPE_MIN_MAX(T, unsigned T) KERNELSCOPE_MIN_MAX(unsigned T, T)
KERNELSCOPE_SIGNED_OR_NOT(int) KERNELSCOPE_SIGNED_OR_NOT(long) KERNELSCOPE_SIGNED_OR_NOT(long long)
static inline float min(float a, float b) { return fminf(a, b); }
static inline float max(float a, float b) { return fmaxf(a, b); }
static inline double min(double a, double b) { return fmin(a, b); }
static inline double max(double a, double b) { return fmax(a, b); }
"""


class CannotSplit(Exception):
    pass


class Halves(NamedTuple):
    host: str
    device: str


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Item(NamedTuple):
    """A declaration at namespace level. `body` is where a function's brace stands."""

    start: int
    end: int
    body: int | None


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: blank(found[0]), text)


def without_comments(source: str) -> str:
    """As for the compiler, a comment of several lines does not end a directive."""
    return LITERAL.sub(lambda found: " " if found[0].startswith("/") else found[0], source)


def closing(code: str, opening: int) -> int:
    """Just past the bracket that closes the one at `opening`."""
    depth = 0
    for bracket in re.compile(r"[(){}]").finditer(code, opening):
        depth += 1 if bracket[0] in "({" else -1
        if depth == 0:
            return bracket.end()
    raise CannotSplit("its brackets do not balance")


def plain_head(head: str) -> str:
    """A declaration up to its first parenthesis of its own, without attributes and template parameters."""
    while found := ATTRIBUTE.search(head):
        head = head[:found.start()] + head[closing(head, found.end() - 1):]
    while (shorter := re.sub(r"<[^<>]*>", " ", head)) != head:
        head = shorter
    return "".join(head.partition("(")[:2])


def items_in(code: str) -> Iterator[Item]:
    start = position = 0
    while found := re.compile(r"[;({}]").search(code, position):
        sign, position = found[0], found.end()
        head = code[start:found.start()]
        if sign == "(":
            position = closing(code, found.start())
        elif sign == ";":
            yield Item(start, position, None)
            start = position
        elif sign == "}" or re.fullmatch(r"\s*((inline\s+)?namespace\b[\w:\s]*|extern\s*)", head):
            start = position
        else:
            position = closing(code, found.start())
            name = plain_head(head)
            if name.endswith("(") and ("=" not in name or "operator" in name):
                yield Item(start, position, found.start())
                start = position


def applied(source: str, edits: list[Edit]) -> str:
    for start, end, text in sorted(edits, reverse=True):
        source = source[:start] + text + source[end:]
    return source


def erased(source: str, start: int, end: int, replacement: str = "") -> Edit:
    """Keeps the directives, since other code may depend on them."""
    kept = [each[0] for each in DIRECTIVE.finditer(source[start:end]) if not re.match(r"\s*#\s*pragma", each[0])]
    return Edit(start, end, replacement + "".join(f"\n{each}" for each in kept) + "\n")


def with_plain_launches(source: str) -> str:
    code = without(LITERAL, source)
    edits = []
    for launch in re.finditer(r"<<<(.*?)>>>(?=[\s\\]*\()", code, re.S):
        start = len(code[:launch.start()].rstrip(" \t\n\\"))
        depth = 0
        while start > 0 and (depth > 0 or re.match(r"[\w:>#]", code[start - 1])):
            start -= 1
            depth += {">": 1, "<": -1}.get(code[start], 0)
        if not re.match(r"[\w:]", code[start]) or re.match(r"(default|\w+):(?!:)", code[start:]):
            raise CannotSplit("a launch does not name its kernel")
        edits.append(Edit(start, launch.end(), f"__cudaPushCallConfiguration({launch[1]}) ? (void)0 : "
                                               f"{source[start:launch.start()]}"))
    return applied(source, edits)


def shared_variable(declaration: str, head: str) -> tuple[str, str]:
    """For the host half, a reference to the address by which the runtime knows it; for the other, that address."""
    declarator = head.partition("=")[0]
    named = re.search(r"(\w+)\s*(\[[^=]*\]\s*)*;?$", declarator)
    if named is None or "," in declarator or "template" in declarator or re.search(r"=[^{]*,", head):
        raise CannotSplit("it declares device memory in an unusual way")
    name = named[1]
    alike = re.sub(rf"\b{name}\b", f"kernelscope_like_{name}", without(IN_DEVICE_MEMORY, declaration), count=1)
    address = f"kernelscope_address_{name}()"
    return (f"{alike} void* {address}; static auto& {name} = *(decltype(&kernelscope_like_{name})){address};",
            f" void* {address} {{ return (void*)__builtin_addressof({name}); }}")


def split(source: str) -> Halves:
    # With names for anonymous namespaces, so that one half can link to the other's kernels.
    source = re.sub(r"\bnamespace\s*\{", "inline namespace kernelscope_anonymous {", without_comments(source))
    uncommented = without(LITERAL, source)
    code = without(DIRECTIVE, uncommented)
    if SHARED_STATE.search(uncommented) or any(ON_DEVICE.search(each) for each in DIRECTIVE.findall(uncommented)):
        raise CannotSplit("it has managed memory, or macros that depend on nvcc")
    host: list[Edit] = []
    device: list[Edit] = []
    for start, end, body in items_in(code):
        start += len(code[start:end]) - len(code[start:end].lstrip())
        head = plain_head(code[start:end if body is None else body])
        is_function = head.endswith("(") and "=" not in head.replace("operator=", "")
        is_type = re.search(r"\b(struct|class|union|enum|typedef|using|namespace|static_assert)\b", head)
        if re.search(r"\b__global__\b", head):
            linkage = [Edit(start + each.start(), start + each.end(), " ")
                       for each in re.finditer(r"\b(static|inline)\b", code[start:body or end])]
            device += linkage
            host += linkage + ([erased(source, body, end, ";")] if body else [])
        elif body is not None and ON_BOTH_SIDES.search(head):
            if not re.search(r"\b(static|inline|__inline__|__forceinline__|template|constexpr)\b", head):
                host.append(Edit(start, start, "inline "))
                device.append(Edit(start, start, "inline "))
        elif body is None and not is_function and IN_DEVICE_MEMORY.search(head) and "constexpr" not in head:
            shadow, accessor = shared_variable(source[start:end], head)
            host.append(Edit(start, end, shadow))
            device.append(Edit(end, end, accessor))
        elif ON_DEVICE.search(head) and not is_type or "__shared__" in head:
            host.append(erased(source, start, end))
        elif body is not None or NAMES_TORCH.search(code[start:end]) or not (
                is_type or re.search(r"\b(const|constexpr)\b", head)):
            device.append(erased(source, start, end))
        else:
            host += device_methods_in(source, code, start, end)
    return Halves(with_plain_launches(applied(source, host)), without(TORCH_INCLUDE, applied(source, device)))


def device_methods_in(source: str, code: str, start: int, end: int) -> list[Edit]:
    edits = []
    for method in re.compile(r"[^;{}]*\b__device__\b[^;{}]*\)[\w\s]*\{").finditer(code, start, end):
        if not re.search(r"\b(__host__|constexpr)\b", method[0]):
            edits.append(erased(source, method.end() - 1, closing(code, method.end() - 1), "{ __builtin_trap(); }"))
    return edits
