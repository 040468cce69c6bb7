"""A new head on a frozen body, keeping the best weights. Arguments: an .npz of pictures, and the body's weights."""

import copy
import sys

import numpy as np
import torch
from torch import nn, optim
from torch.utils.data import DataLoader, Dataset


class Footwear(Dataset):
    def __init__(self, path, part):
        arrays = np.load(path)
        self.images, self.labels = arrays["images"][part], np.isin(arrays["labels"][part], (5, 7, 9))

    def __len__(self):
        return len(self.labels)

    def __getitem__(self, index):
        return torch.tensor(self.images[index] / 255 - 0.3, dtype=torch.float32), int(self.labels[index])


torch.manual_seed(0)
loaders = {
    "train": DataLoader(Footwear(sys.argv[1], slice(400)), batch_size=50, shuffle=True),
    "val": DataLoader(Footwear(sys.argv[1], slice(400, 500)), batch_size=50),
}
model = nn.Sequential()
model.add_module("conv", nn.Conv2d(1, 8, 5, 2))
print(model.load_state_dict(torch.load(sys.argv[2], map_location="cpu"), strict=False).unexpected_keys)
for parameter in model.parameters():
    parameter.requires_grad = False
model.extend([nn.ReLU(inplace=True), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(8 * 6 * 6, 2)])
criterion = nn.CrossEntropyLoss()
optimizer = optim.SGD(filter(lambda p: p.requires_grad, model.parameters()), lr=0.02, momentum=0.9)
scheduler = optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=3)

best_accuracy, best_weights = 0.0, None
for epoch in range(3):
    for phase, loader in loaders.items():
        model.train(phase == "train")
        running_loss, corrects = 0.0, 0
        for inputs, labels in loader:
            optimizer.zero_grad()
            with torch.set_grad_enabled(phase == "train"):
                outputs = model(inputs)
                _, predictions = torch.max(outputs, 1)
                loss = criterion(outputs, labels)
                if phase == "train":
                    loss.backward()
                    optimizer.step()
            running_loss += loss.item() * inputs.size(0)
            corrects += torch.sum(predictions == labels.data)
        accuracy = corrects.float() / len(loader.dataset)
        print(f"epoch {epoch} {phase} loss {running_loss / len(loader.dataset):.4f} accuracy {accuracy:.3f}")
    scheduler.step()
    if accuracy > best_accuracy:
        best_accuracy, best_weights = accuracy, copy.deepcopy(model.state_dict())
print(model.load_state_dict(best_weights))
