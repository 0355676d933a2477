"""The values of a definition's inputs: random, or stored in a blob."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path

import torch

from ..sources import path_inside
from .fields import Fields

PACKED_FP4 = "float4_e2m1fn_x2"
# Halfway between the magnitudes that FP4 has.
FP4_STEPS = (0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5)
STORED_TYPES = {"F64": "float64", "F32": "float32", "F16": "float16", "BF16": "bfloat16", "F8_E4M3": "float8_e4m3fn",
                "F8_E5M2": "float8_e5m2", "F4": PACKED_FP4, "I64": "int64", "I32": "int32", "I16": "int16",
                "I8": "int8", "U8": "uint8", "BOOL": "bool"}
DECAY_RANGES = {"A": (-1, -0.001), "A_log": (-5, -1), "A_cumsum": (-0.1, 0), "g": (-5, 0)}


def type_of(tensor: Fields) -> torch.dtype:
    name = tensor.get("dtype", str)
    dtype = getattr(torch, PACKED_FP4 if name == "float4_e2m1" else name, None)
    if not isinstance(dtype, torch.dtype):
        raise tensor.fault("dtype", f'is "{name}", which PyTorch {torch.__version__} does not know')
    return dtype


def at_random(shape: list[int], dtype: torch.dtype, device: str) -> torch.Tensor:
    if dtype is torch.bool:
        return torch.rand(shape, device=device) < 0.5
    if not dtype.is_floating_point:
        limits = torch.iinfo(dtype)
        return torch.randint(max(limits.min, -1024), min(limits.max + 1, 1024), shape, dtype=dtype, device=device)
    if str(dtype).endswith(PACKED_FP4):
        values = torch.randn(shape, device=device)
        codes = (torch.bucketize(values.abs(), values.new_tensor(FP4_STEPS)) + 8 * (values < 0)).to(torch.uint8)
        return (codes[..., ::2] | codes[..., 1::2] << 4).view(dtype)
    if "float8" in str(dtype):
        return torch.randn(shape, device=device).clamp_(-2, 2).to(dtype)
    return torch.randn(shape, dtype=dtype, device=device)


def by_name(name: str, description: str, shape: list[int], dtype: torch.dtype, device: str) -> torch.Tensor:
    """As SOL-ExecBench draws an input whose name or description tells its role."""
    def says(*patterns: str) -> bool:
        return all(re.search(each, description.lower()) for each in patterns)

    values = at_random(shape, dtype, device)
    if not dtype.is_floating_point or values.element_size() == 1:
        return values
    if role := re.search(r"norm\d*_(weight|bias)$", name):
        return values.fill_(role[1] == "weight")
    is_square = len(shape) > 1 and shape[-1] == shape[-2]
    if is_square and (name in ("attention_mask", "causal_mask") or says("attention mask", "causal")):
        return values.fill_(torch.finfo(dtype).min).triu(1)
    if re.fullmatch("(x|text|aspect_ratio|drop|attention)_mask", name) or name.endswith("_mask") and says(
            r"binary|\{0, 1\}|0 or 1|1\.0 for valid|0\.0 for masked"):
        return (values > 0).to(dtype)
    if re.fullmatch("(cos|sin)(_cached)?|rope_(cos|sin)", name):
        return (torch.cos if "cos" in name else torch.sin)(values.float().clamp(-math.pi, math.pi)).to(dtype)
    if re.search(r"((^|_)(r?std|var)\d*|^variance\d*|_variance)$", name):
        return values.abs_() + 0.1
    if name in DECAY_RANGES:
        values.uniform_(*DECAY_RANGES[name])
        return values.cumsum(-1) if name == "A_cumsum" else values
    if re.fullmatch("(attn|attention|routing)_weights", name) or says("softmax", "output"):
        return values.float().softmax(-1).to(dtype)
    if len(shape) > 1 and re.search(r"(^weight|_weights?|_projs?|_weight_matrix)\d*$", name):
        return values / math.sqrt(shape[-1])
    return values


def stored(folder: Path, spec: Fields, shape: list[int], dtype: torch.dtype) -> torch.Tensor:
    """A safetensors file is the length of a JSON index, that index, and the tensors' bytes."""
    name, key = spec.get("path", str), spec.get("tensor_key", str)
    path = path_inside(folder, name, "bad_reference")
    if not path.is_file():
        raise spec.fault("path", f"names the blob {name}, which is missing or too large to send")
    with path.open("rb") as file:
        try:
            length = min(int.from_bytes(file.read(8), "little"), path.stat().st_size)
            index = json.loads(file.read(length))
            if key not in index:
                raise spec.fault("tensor_key", f"names {key}, which {name} does not hold")
            entry = index[key]
            if entry["shape"] != shape or f"torch.{STORED_TYPES.get(entry['dtype'])}" != str(dtype):
                raise spec.fault("tensor_key", f"names {entry['dtype']} {entry['shape']} in {name}, and the definition "
                                               f"asks for {dtype} {shape}")
            start, end = entry["data_offsets"]
            file.seek(8 + length + start)
            content = bytearray(file.read(end - start))
            if not math.prod(shape):
                return torch.empty(shape, dtype=dtype)
            return torch.frombuffer(content, dtype=torch.uint8).view(dtype).reshape(shape)
        except (ValueError, KeyError, TypeError, RuntimeError, OSError) as error:
            raise spec.fault("path", f"names {name}, which is no whole safetensors file") from error
