"""train_lerobot.py EXPORT: loads a dataset in LeRobot itself, and takes training steps of a small ACT.

It needs LeRobot and PyTorch, which the tests do not install, so it is run by hand.
"""

import sys

import torch
from lerobot.configs.types import FeatureType
from lerobot.datasets.lerobot_dataset import LeRobotDataset
from lerobot.policies.act.configuration_act import ACTConfig
from lerobot.policies.act.modeling_act import ACTPolicy
from lerobot.policies.factory import make_pre_post_processors
from lerobot.utils.feature_utils import dataset_to_policy_features

CHUNK, STEPS = 10, 3

torch.manual_seed(1)
torch.set_num_threads(1)
root = sys.argv[1]
fps = LeRobotDataset("local/reins", root=root).fps
dataset = LeRobotDataset(
    "local/reins", root=root, delta_timestamps={"action": [i / fps for i in range(CHUNK)]}
)
features = dataset_to_policy_features(dataset.meta.features)
print({key: feature.shape for key, feature in features.items()})
for episode in dataset.meta.episodes:
    for index in [episode["dataset_from_index"], episode["dataset_to_index"] - 1]:
        row = dataset[index]
        assert all(row[key].shape == features[key].shape for key in dataset.meta.video_keys)

outputs = {key: feature for key, feature in features.items() if feature.type is FeatureType.ACTION}
config = ACTConfig(
    input_features={key: feature for key, feature in features.items() if key not in outputs},
    output_features=outputs,
    chunk_size=CHUNK,
    n_action_steps=CHUNK,
    dim_model=64,
    dim_feedforward=128,
    pretrained_backbone_weights=None,
    device="cpu",
)
policy = ACTPolicy(config)
prepare, _ = make_pre_post_processors(config, dataset_stats=dataset.meta.stats)
optimizer = torch.optim.Adam(policy.parameters(), 1e-3)
for step, batch in zip(
    range(STEPS), torch.utils.data.DataLoader(dataset, batch_size=2, shuffle=True), strict=False
):
    loss, _ = policy.forward(prepare(batch))
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    assert torch.isfinite(loss)
    if dataset.meta.video_keys:
        assert policy.model.backbone.conv1.weight.grad.abs().sum() > 0
    print(f"step {step}: loss {loss.item():.3f}")
