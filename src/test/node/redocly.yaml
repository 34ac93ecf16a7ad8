# The recommended rules, with every warning an error.
extends: [recommended-strict]
rules:
  # The project has not chosen a licence, so there is none to name.
  info-license: off
