"""Fine-tunes a pretrained ResNet-18 on a folder that has a sub-folder of pictures for each class.

The weights are model.safetensors from https://huggingface.co/timm/resnet18.a1_in1k. It needs the `images` extra.
"""

import argparse

from opgen import runtime as rt
from opgen.runtime import models, nn, optim
from opgen.runtime.data import DataLoader, datasets, transforms

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder")
parser.add_argument("weights")
parser.add_argument("--epochs", type=int, default=5)
parser.add_argument("--batch-size", type=int, default=32)
parser.add_argument("--size", type=int, default=224)
parser.add_argument("--out", default="fine_tuned.safetensors")
arguments = parser.parse_args()

rt.manual_seed(0)
augment = transforms.Compose(
    [
        transforms.RandomResizedCrop(arguments.size, scale=(0.5, 1.0)),
        transforms.RandomHorizontalFlip(),
        transforms.ToTensor(),
        transforms.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
    ]
)
pictures = datasets.ImageFolder(arguments.folder, augment)
loader = DataLoader(pictures, min(arguments.batch_size, len(pictures)), shuffle=True, drop_last=True, num_workers=4)

model = models.resnet18()
model.load_state_dict(rt.load(arguments.weights))
model.fc = nn.Linear(model.fc.in_features, len(pictures.classes))
# The early layers keep what they know, the last stage moves slowly, and the new head moves fast.
model.requires_grad_(False)
groups = [
    {"params": model.layer4.requires_grad_().parameters(), "lr": 1e-4},
    {"params": model.fc.requires_grad_().parameters()},
]
optimizer = optim.AdamW(groups, lr=1e-3)


@rt.capture
def step(images, labels):
    optimizer.zero_grad()
    loss = nn.functional.cross_entropy(model(images), labels)
    loss.backward()
    optimizer.step()
    return loss


for epoch in range(1, arguments.epochs + 1):
    total = sum(step(images, labels).item() for images, labels in loader)
    print(f"epoch {epoch}  loss {total / len(loader):.4f}")
rt.save(model.state_dict(), arguments.out)
