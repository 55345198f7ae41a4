package dev.arbitro.core;

import java.util.List;
import java.util.Optional;

/**
 * A game's commands and settings.
 *
 * @param drawer its part in {@code /hand}, if it has pieces to draw
 */
public record Game(List<Command> commands, List<Setting<?>> settings, Optional<HandDrawer> drawer) {}
