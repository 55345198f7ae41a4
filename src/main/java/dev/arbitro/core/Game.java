package dev.arbitro.core;

import java.util.List;
import java.util.Optional;

/**
 * What a game brings to the referee.
 *
 * @param sketcher its part in {@code /hand}, if it has pieces to draw
 */
public record Game(List<Command> commands, List<Setting<?>> settings, Optional<Sketcher> sketcher) {}
