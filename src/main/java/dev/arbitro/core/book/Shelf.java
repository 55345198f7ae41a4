package dev.arbitro.core.book;

import dev.arbitro.core.Chapter;
import java.util.List;

/**
 * The chapters that concern one chat.
 *
 * @param shown those whose topics it is offered. The others still answer to their names
 * @param played those of them whose meaning of a word comes first
 */
public record Shelf(List<Chapter> shown, List<Chapter> played) {}
