"""What every package needs: errors, wording, folders and files."""
