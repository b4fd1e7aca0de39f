rules:
  idiomatic:
    # A package is named after its file, not its folder; policies/policies_test.go checks that.
    directory-package-mismatch:
      level: ignore
    # The engine asks each policy for its rules by name.
    no-defined-entrypoint:
      level: ignore
  style:
    line-length:
      max-line-length: 120
      non-breakable-word-threshold: 80
    # Functions read the object being judged through field.* and input, as rules do.
    external-reference:
      level: ignore
