// The OpenClaw releases that the tests run on, and what each can do. xtask's setup.rs installs the same ones.
const JUNE = { hasAudit: false, hasArchive: false, hasWorktrees: false, printsStatuses: false, hasSqlite: false, keepsRunErrors: false };
const JULY = { ...JUNE, hasAudit: true, hasArchive: true, hasWorktrees: true, printsStatuses: true };
const AUGUST = { ...JULY, hasSqlite: true };

export const RELEASES = {
  "2026.6.6": JUNE,
  "2026.7.35": JULY,
  "2026.8.2": AUGUST,
  "2026.9.6": { ...AUGUST, keepsRunErrors: true },
};
