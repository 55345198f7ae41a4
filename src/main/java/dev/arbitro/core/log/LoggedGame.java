package dev.arbitro.core.log;

/**
 * A stored game.
 *
 * @param number counts the chat's games from 1. It is used again only after a backup is restored
 * @param kind the command that reads its entries
 * @param channel the part of the chat where it is kept
 * @param revision that of its latest entry
 */
public record LoggedGame(int number, String kind, String channel, boolean isOpen, long revision, Entries entries) {}
