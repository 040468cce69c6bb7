"""A digit classifier as the PyTorch tutorials write one. Arguments: an .npz of pictures, and a file for the weights."""

import sys

import numpy as np
import torch
import torch.nn as nn
import torch.nn.functional as F
import torch.optim as optim
from torch.optim.lr_scheduler import StepLR
from torch.utils.data import DataLoader, TensorDataset, random_split


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(1, 8, 5, 2)
        self.dropout = nn.Dropout(0.25)
        self.fc = nn.Linear(8 * 6 * 6, 10)

    def forward(self, x):
        x = F.max_pool2d(F.relu(self.conv(x)), 2)
        return F.log_softmax(self.fc(self.dropout(torch.flatten(x, 1))), dim=1)


torch.manual_seed(1)
device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
arrays = np.load(sys.argv[1])
images = torch.from_numpy(arrays["images"]).float().div(255).sub_(0.3)
train_set, test_set = random_split(TensorDataset(images, torch.from_numpy(arrays["labels"]).long()), [0.8, 0.2])
train_loader, test_loader = DataLoader(train_set, batch_size=50, shuffle=True), DataLoader(test_set, batch_size=50)
model = Net().to(device)
optimizer = optim.Adadelta(model.parameters(), lr=1.0)
scheduler = StepLR(optimizer, step_size=1, gamma=0.7)

for epoch in range(1, 4):
    model.train()
    for data, target in train_loader:
        data, target = data.to(device), target.to(device)
        optimizer.zero_grad()
        F.nll_loss(model(data), target).backward()
        optimizer.step()
    scheduler.step()
    model.eval()
    total, correct = 0, 0
    with torch.no_grad():
        for data, target in test_loader:
            output = model(data.to(device))
            total += F.nll_loss(output, target.to(device), reduction="sum").item()
            predicted = output.argmax(dim=1, keepdim=True).cpu()
            correct += predicted.eq(target.view_as(predicted)).sum().item()
    print(f"epoch {epoch} loss {total / len(test_loader.dataset):.4f} accuracy {correct / len(test_set):.3f}")
torch.save(model.state_dict(), sys.argv[2])
