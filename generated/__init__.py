# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
"""Ops as Python functions."""

from ._ops.abs import abs
from ._ops.acos import acos
from ._ops.acosh import acosh
from ._ops.adadelta_step import adadelta_step
from ._ops.adagrad_step import adagrad_step
from ._ops.adam_step import adam_step
from ._ops.adaptive_avg_pool import adaptive_avg_pool
from ._ops.adaptive_max_pool import adaptive_max_pool
from ._ops.add import add
from ._ops.affine_grid import affine_grid
from ._ops.all import all
from ._ops.amax import amax
from ._ops.amin import amin
from ._ops.any import any
from ._ops.arange import arange
from ._ops.argmax import argmax
from ._ops.argmin import argmin
from ._ops.argsort import argsort
from ._ops.asin import asin
from ._ops.asinh import asinh
from ._ops.assign import assign
from ._ops.atan import atan
from ._ops.atan2 import atan2
from ._ops.atanh import atanh
from ._ops.attention import attention
from ._ops.augmented_images import augmented_images
from ._ops.avg_pool import avg_pool
from ._ops.bag_numbers import bag_numbers
from ._ops.batch_images import batch_images
from ._ops.batch_norm import batch_norm
from ._ops.batch_rows import batch_rows
from ._ops.bernoulli import bernoulli
from ._ops.bilinear import bilinear
from ._ops.binary_cross_entropy import binary_cross_entropy
from ._ops.binary_cross_entropy_with_logits import binary_cross_entropy_with_logits
from ._ops.bincount import bincount
from ._ops.bitwise_and import bitwise_and
from ._ops.bitwise_or import bitwise_or
from ._ops.bitwise_xor import bitwise_xor
from ._ops.cast import cast
from ._ops.cat import cat
from ._ops.cdist import cdist
from ._ops.ceil import ceil
from ._ops.celu import celu
from ._ops.channel_dropout import channel_dropout
from ._ops.clamp import clamp
from ._ops.contrastive_loss import contrastive_loss
from ._ops.conv import conv
from ._ops.conv_transpose import conv_transpose
from ._ops.cos import cos
from ._ops.cosh import cosh
from ._ops.count_nonzero import count_nonzero
from ._ops.cross_entropy import cross_entropy
from ._ops.ctc_loss import ctc_loss
from ._ops.ctc_states import ctc_states
from ._ops.cumprod import cumprod
from ._ops.cumsum import cumsum
from ._ops.diag_embed import diag_embed
from ._ops.diagonal import diagonal
from ._ops.distillation_loss import distillation_loss
from ._ops.div import div
from ._ops.dropout import dropout
from ._ops.einsum import einsum
from ._ops.elu import elu
from ._ops.embedding import embedding
from ._ops.embedding_bag import embedding_bag
from ._ops.eq import eq
from ._ops.erf import erf
from ._ops.erfc import erfc
from ._ops.euclidean_norm import euclidean_norm
from ._ops.exp import exp
from ._ops.exp2 import exp2
from ._ops.expm1 import expm1
from ._ops.extend import extend
from ._ops.eye import eye
from ._ops.fake_quantize import fake_quantize
from ._ops.flat_index import flat_index
from ._ops.flip import flip
from ._ops.floor import floor
from ._ops.floor_divide import floor_divide
from ._ops.fmod import fmod
from ._ops.fold import fold
from ._ops.frozen_batch_norm import frozen_batch_norm
from ._ops.full import full
from ._ops.gather import gather
from ._ops.ge import ge
from ._ops.gelu import gelu
from ._ops.glu import glu
from ._ops.grid_sample import grid_sample
from ._ops.group_norm import group_norm
from ._ops.gru_cell import gru_cell
from ._ops.gt import gt
from ._ops.hardsigmoid import hardsigmoid
from ._ops.hardswish import hardswish
from ._ops.hardtanh import hardtanh
from ._ops.hinge_embedding_loss import hinge_embedding_loss
from ._ops.huber_loss import huber_loss
from ._ops.index_add import index_add
from ._ops.index_select import index_select
from ._ops.instance_norm import instance_norm
from ._ops.inverse_erf import inverse_erf
from ._ops.isclose import isclose
from ._ops.isfinite import isfinite
from ._ops.isinf import isinf
from ._ops.isnan import isnan
from ._ops.keyed_draws import keyed_draws
from ._ops.kl_div import kl_div
from ._ops.l1_loss import l1_loss
from ._ops.last_writer import last_writer
from ._ops.layer_norm import layer_norm
from ._ops.le import le
from ._ops.leaky_relu import leaky_relu
from ._ops.lerp import lerp
from ._ops.linear import linear
from ._ops.linspace import linspace
from ._ops.local_response_norm import local_response_norm
from ._ops.log import log
from ._ops.log10 import log10
from ._ops.log1p import log1p
from ._ops.log2 import log2
from ._ops.log_sigmoid import log_sigmoid
from ._ops.log_softmax import log_softmax
from ._ops.logaddexp import logaddexp
from ._ops.logcumsumexp import logcumsumexp
from ._ops.logical_and import logical_and
from ._ops.logical_not import logical_not
from ._ops.logical_or import logical_or
from ._ops.logical_xor import logical_xor
from ._ops.logsumexp import logsumexp
from ._ops.lstm_cell import lstm_cell
from ._ops.lt import lt
from ._ops.margin_ranking_loss import margin_ranking_loss
from ._ops.masked_fill import masked_fill
from ._ops.matmul import matmul
from ._ops.max_along import max_along
from ._ops.max_pool import max_pool
from ._ops.max_pool_indices import max_pool_indices
from ._ops.maximum import maximum
from ._ops.mean import mean
from ._ops.min_along import min_along
from ._ops.minimum import minimum
from ._ops.mish import mish
from ._ops.mse_loss import mse_loss
from ._ops.mul import mul
from ._ops.multi_margin_loss import multi_margin_loss
from ._ops.multinomial import multinomial
from ._ops.nan_to_num import nan_to_num
from ._ops.ne import ne
from ._ops.neg import neg
from ._ops.nll_loss import nll_loss
from ._ops.nonzero import nonzero
from ._ops.norm import norm
from ._ops.normal import normal
from ._ops.one_hot import one_hot
from ._ops.overwrite import overwrite
from ._ops.pad import pad
from ._ops.permute import permute
from ._ops.pixel_shuffle import pixel_shuffle
from ._ops.pixel_unshuffle import pixel_unshuffle
from ._ops.pow import pow
from ._ops.prelu import prelu
from ._ops.prod import prod
from ._ops.race import race
from ._ops.ragged_embedding_bag import ragged_embedding_bag
from ._ops.randint import randint
from ._ops.reciprocal import reciprocal
from ._ops.relu import relu
from ._ops.relu6 import relu6
from ._ops.remainder import remainder
from ._ops.resize_cubic import resize_cubic
from ._ops.resize_linear import resize_linear
from ._ops.resize_nearest import resize_nearest
from ._ops.rms_norm import rms_norm
from ._ops.rmsprop_step import rmsprop_step
from ._ops.roll import roll
from ._ops.rotary_embedding import rotary_embedding
from ._ops.round import round
from ._ops.rsqrt import rsqrt
from ._ops.scale_to_norm import scale_to_norm
from ._ops.scatter_add import scatter_add
from ._ops.searchsorted import searchsorted
from ._ops.selu import selu
from ._ops.sgd_step import sgd_step
from ._ops.shuffle_round import shuffle_round
from ._ops.sigmoid import sigmoid
from ._ops.sign import sign
from ._ops.silu import silu
from ._ops.sin import sin
from ._ops.sinh import sinh
from ._ops.slice import slice
from ._ops.smooth_l1_loss import smooth_l1_loss
from ._ops.soft_cross_entropy import soft_cross_entropy
from ._ops.softmax import softmax
from ._ops.softplus import softplus
from ._ops.softsign import softsign
from ._ops.split import split
from ._ops.sqrt import sqrt
from ._ops.stack import stack
from ._ops.sub import sub
from ._ops.sum import sum
from ._ops.tan import tan
from ._ops.tanh import tanh
from ._ops.threshold import threshold
from ._ops.tile import tile
from ._ops.topk import topk
from ._ops.tril import tril
from ._ops.triu import triu
from ._ops.trunc import trunc
from ._ops.trunc_divide import trunc_divide
from ._ops.unfold import unfold
from ._ops.uniform import uniform
from ._ops.var import var
from ._ops.where import where
from ._ops.whole_power import whole_power
from ._ops.xlogy import xlogy

__all__ = [
    "abs",
    "acos",
    "acosh",
    "adadelta_step",
    "adagrad_step",
    "adam_step",
    "adaptive_avg_pool",
    "adaptive_max_pool",
    "add",
    "affine_grid",
    "all",
    "amax",
    "amin",
    "any",
    "arange",
    "argmax",
    "argmin",
    "argsort",
    "asin",
    "asinh",
    "assign",
    "atan",
    "atan2",
    "atanh",
    "attention",
    "augmented_images",
    "avg_pool",
    "bag_numbers",
    "batch_images",
    "batch_norm",
    "batch_rows",
    "bernoulli",
    "bilinear",
    "binary_cross_entropy",
    "binary_cross_entropy_with_logits",
    "bincount",
    "bitwise_and",
    "bitwise_or",
    "bitwise_xor",
    "cast",
    "cat",
    "cdist",
    "ceil",
    "celu",
    "channel_dropout",
    "clamp",
    "contrastive_loss",
    "conv",
    "conv_transpose",
    "cos",
    "cosh",
    "count_nonzero",
    "cross_entropy",
    "ctc_loss",
    "ctc_states",
    "cumprod",
    "cumsum",
    "diag_embed",
    "diagonal",
    "distillation_loss",
    "div",
    "dropout",
    "einsum",
    "elu",
    "embedding",
    "embedding_bag",
    "eq",
    "erf",
    "erfc",
    "euclidean_norm",
    "exp",
    "exp2",
    "expm1",
    "extend",
    "eye",
    "fake_quantize",
    "flat_index",
    "flip",
    "floor",
    "floor_divide",
    "fmod",
    "fold",
    "frozen_batch_norm",
    "full",
    "gather",
    "ge",
    "gelu",
    "glu",
    "grid_sample",
    "group_norm",
    "gru_cell",
    "gt",
    "hardsigmoid",
    "hardswish",
    "hardtanh",
    "hinge_embedding_loss",
    "huber_loss",
    "index_add",
    "index_select",
    "instance_norm",
    "inverse_erf",
    "isclose",
    "isfinite",
    "isinf",
    "isnan",
    "keyed_draws",
    "kl_div",
    "l1_loss",
    "last_writer",
    "layer_norm",
    "le",
    "leaky_relu",
    "lerp",
    "linear",
    "linspace",
    "local_response_norm",
    "log",
    "log10",
    "log1p",
    "log2",
    "log_sigmoid",
    "log_softmax",
    "logaddexp",
    "logcumsumexp",
    "logical_and",
    "logical_not",
    "logical_or",
    "logical_xor",
    "logsumexp",
    "lstm_cell",
    "lt",
    "margin_ranking_loss",
    "masked_fill",
    "matmul",
    "max_along",
    "max_pool",
    "max_pool_indices",
    "maximum",
    "mean",
    "min_along",
    "minimum",
    "mish",
    "mse_loss",
    "mul",
    "multi_margin_loss",
    "multinomial",
    "nan_to_num",
    "ne",
    "neg",
    "nll_loss",
    "nonzero",
    "norm",
    "normal",
    "one_hot",
    "overwrite",
    "pad",
    "permute",
    "pixel_shuffle",
    "pixel_unshuffle",
    "pow",
    "prelu",
    "prod",
    "race",
    "ragged_embedding_bag",
    "randint",
    "reciprocal",
    "relu",
    "relu6",
    "remainder",
    "resize_cubic",
    "resize_linear",
    "resize_nearest",
    "rms_norm",
    "rmsprop_step",
    "roll",
    "rotary_embedding",
    "round",
    "rsqrt",
    "scale_to_norm",
    "scatter_add",
    "searchsorted",
    "selu",
    "sgd_step",
    "shuffle_round",
    "sigmoid",
    "sign",
    "silu",
    "sin",
    "sinh",
    "slice",
    "smooth_l1_loss",
    "soft_cross_entropy",
    "softmax",
    "softplus",
    "softsign",
    "split",
    "sqrt",
    "stack",
    "sub",
    "sum",
    "tan",
    "tanh",
    "threshold",
    "tile",
    "topk",
    "tril",
    "triu",
    "trunc",
    "trunc_divide",
    "unfold",
    "uniform",
    "var",
    "where",
    "whole_power",
    "xlogy",
]
