### Being signed in to `runvitals serve`.

# A viewer is someone whose link lets them look and nothing more.
access-viewer = You are a viewer, so you cannot read messages or change anything.
