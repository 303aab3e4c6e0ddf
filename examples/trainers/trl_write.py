"""Two steps of TRL's GRPO on CPU, with sol-grade as the reward. See docs/trainers.md."""

import argparse
import json
import subprocess
from pathlib import Path

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

Chat = list[dict[str, str]]


def grade(reply: str, task: str) -> float:
    # sol-grade exits with 0 whatever the reply, so any other status is a fault and ends the run.
    command = ["sol-grade", "--no-slither", "--task", task]
    graded = subprocess.run(command, input=reply.encode(), stdout=subprocess.PIPE, check=True)
    return float(json.loads(graded.stdout)["reward"])


def sol_grade(completions: list[Chat], task: list[str], **_: object) -> list[float | None]:
    return [grade(chat[-1]["content"], at) for chat, at in zip(completions, task, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path, help="a folder of tasks, such as datasets/simple")
    parser.add_argument("output", help="a folder for the checkpoint")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--max-tokens", type=int, default=1024)
    options = parser.parse_args()

    rows = [
        {"prompt": [{"role": "user", "content": prompt.read_text()}], "task": str(prompt.parent)}
        for prompt in sorted(options.dataset.glob("*/prompt.md"))
    ]
    if not rows:
        parser.error(f"{options.dataset} holds no tasks")
    config = GRPOConfig(
        output_dir=options.output,
        max_steps=2,
        num_generations=2,
        per_device_train_batch_size=2,
        max_completion_length=options.max_tokens,
        use_cpu=True,
        bf16=False,
        logging_steps=1,
        report_to="none",
    )
    tasks = Dataset.from_list(rows)
    GRPOTrainer(options.model, reward_funcs=sol_grade, args=config, train_dataset=tasks).train()


if __name__ == "__main__":
    main()
