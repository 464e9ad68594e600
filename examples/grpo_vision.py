"""Fine-tunes a vision model on the phone with TRL's GRPO.

pip install '.[trl]' torchvision
python examples/grpo_vision.py --model Qwen/Qwen3-VL-2B-Instruct --out runs/grpo
"""

import argparse
from functools import partial
from pathlib import Path

import torch
from transformers import AutoProcessor
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen3_template

from knowu_env.rl.trl import PhoneTools, dataset


def teach_tools(processor) -> None:
    """SmolVLM's own chat template has no place for tools or their results."""
    processor.chat_template = Path(__file__).with_name("smolvlm_tools.jinja").read_text()
    reply = qwen3_template["fields"]["content"] | {"close_pattern": r"<end_of_utterance>\s*"}
    fields = {"tool_calls": qwen3_template["fields"]["tool_calls"], "content": reply}
    processor.tokenizer.response_template = qwen3_template | {
        "start_anchor": "Assistant:",
        "fields": fields,
    }
    processor.image_processor.do_image_splitting = False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="Qwen/Qwen3-VL-2B-Instruct")
    parser.add_argument("--out", default="runs/grpo")
    parser.add_argument("--steps", type=int, default=1000, help="optimizer steps")
    parser.add_argument("--group", type=int, default=8, help="rollouts of each episode")
    parser.add_argument("--tokens", type=int, default=16_384, help="in a rollout, screens included")
    given = parser.parse_args()

    processor = AutoProcessor.from_pretrained(given.model, padding_side="left")
    if "SmolVLM" in given.model:
        teach_tools(processor)
    on_cpu = not torch.cuda.is_available()
    settings = GRPOConfig(
        given.out,
        max_steps=given.steps,
        num_generations=given.group,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=given.group,
        max_completion_length=given.tokens,
        learning_rate=1e-6,
        logging_steps=1,
        use_cpu=on_cpu,
        bf16=not on_cpu,
        report_to="none",
    )
    trainer = GRPOTrainer(
        given.model,
        args=settings,
        processing_class=processor,
        train_dataset=dataset(),
        environment_factory=partial(PhoneTools, log_mode="retrieved", max_steps=30),
    )
    trainer.train()
    trainer.save_model()
    print(f"Optimizer steps: {trainer.state.global_step}")


if __name__ == "__main__":
    main()
