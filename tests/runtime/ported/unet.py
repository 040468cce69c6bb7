"""Segmentation of discs by a small U-Net, from a data set of dicts that workers load, with a weight average."""

import numpy as np
import torch
import torch.nn as nn
import torch.nn.functional as F
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, Dataset

torch.backends.cudnn.benchmark = True
device = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"


class Discs(Dataset):
    def __len__(self):
        return 16

    def __getitem__(self, index):
        random = np.random.default_rng(index)
        rows, columns = np.ogrid[:11, :11]
        mask = (rows - random.integers(3, 8)) ** 2 + (columns - random.integers(3, 8)) ** 2 < 9
        image = torch.from_numpy(mask + random.normal(0, 0.3, mask.shape)).float().unsqueeze_(0)
        return {"image": image, "mask": torch.as_tensor(mask).type(torch.LongTensor), "name": f"disc {index}"}


def block(inputs, outputs):
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))


class UNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.down = block(1, 4), nn.Sequential(nn.MaxPool2d(2), block(4, 8))
        self.up, self.last, self.head = nn.ConvTranspose2d(8, 4, 2, stride=2), block(8, 4), nn.Conv2d(4, 2, 1)

    def forward(self, x):
        skip = self.first(x)
        x = self.up(self.down(skip))
        gap = skip.size()[2] - x.size()[2]
        x = F.pad(x, [gap // 2, gap - gap // 2, gap // 2, gap - gap // 2])
        return self.head(self.last(torch.cat([skip, x], dim=1)))


def dice(logits, masks):
    p, t = logits.softmax(dim=1), F.one_hot(masks, 2).permute(0, 3, 1, 2).float()
    total = p.sum(dim=(-1, -2)) + t.sum(dim=(-1, -2))
    return ((2 * (p * t).sum(dim=(-1, -2)) + 1e-6) / (torch.where(total == 0, 1.0, total) + 1e-6)).mean()


model = UNet().to(device)
optimizer = torch.optim.RMSprop(model.parameters(), lr=3e-3, weight_decay=1e-8, momentum=0.9, foreach=True)
scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0=3, T_mult=2)
average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.5))
loader = DataLoader(Discs(), batch_size=4, num_workers=2)


def step(images, masks):
    logits = model(images)
    loss = nn.CrossEntropyLoss()(logits, masks) + 1 - dice(logits, masks)
    optimizer.zero_grad(set_to_none=True)
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    scheduler.step()
    average.update_parameters(model)
    return loss.detach()


for _ in range(2):
    for batch in loader:
        print(f"loss {step(batch['image'].to(device), batch['mask'].to(device)):.5f}")
with torch.inference_mode():
    print(f"dice {dice(average.eval()(batch['image'].to(device)), batch['mask'].to(device)):.5f}")
