package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;

/**
 * "Everyone", or "the others".
 *
 * @param leavesOutNamed whether it is without those whom the line names elsewhere
 */
public record Crowd(List<Term> excepted, boolean leavesOutNamed) implements Meaning {}
