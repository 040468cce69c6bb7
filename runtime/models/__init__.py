"""Ready-made networks. Their state dicts have torchvision's keys, so published weights load as they are."""

from opgen.runtime.models.char_lstm import CharLSTM
from opgen.runtime.models.gpt import GPT, from_gpt2
from opgen.runtime.models.mobilenet import mobilenet_v2
from opgen.runtime.models.plain import alexnet, vgg11
from opgen.runtime.models.resnet import resnet18
from opgen.runtime.models.small import MLP, LeNet, MnistV2

__all__ = ["GPT", "MLP", "CharLSTM", "LeNet", "MnistV2", "alexnet", "from_gpt2", "mobilenet_v2", "resnet18", "vgg11"]
