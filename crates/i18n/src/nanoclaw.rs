//! NanoClaw sessions, in words.
