package dev.arbitro.core.store;

/** The stores that a chat needs. */
public record Storage(
        SettingsStore settings,
        DialogueStore dialogues,
        EffectStore effects,
        PressStore presses,
        GameStore games,
        UploadStore uploads) {}
