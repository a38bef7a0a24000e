"""Single frays: recorded, saved and played back."""
