package dev.arbitro.core;

/** Where a dialogue stands: the command that asked, and its {@link Question#state()}. */
public record Dialogue(String command, String state) {}
