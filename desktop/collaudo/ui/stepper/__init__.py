"""The stepper, which shows a recorded run, and the console. Other screens use `button.StepButton`."""
