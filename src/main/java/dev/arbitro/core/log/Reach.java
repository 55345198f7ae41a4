package dev.arbitro.core.log;

/** How much of a chat some scores are read from. The ids are stored, as values of a setting. */
public enum Reach {
    /** What the reader can be trusted to see: on Discord, their channel with its threads. */
    CHANNEL,
    SERVER
}
