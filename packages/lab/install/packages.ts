export const SCOPE = "@pi-tireless";

export const EXTENSIONS = ["loop-mode", "grow-loop", "error-resume"] as const;
export type Extension = (typeof EXTENSIONS)[number];

export const PUBLISHED = ["core", ...EXTENSIONS] as const;

/** The oldest and the newest. They install packages in different ways, and load them in different ways. */
export const INSTALLING_HOSTS = ["0.73.1", "1.11.0"] as const;
