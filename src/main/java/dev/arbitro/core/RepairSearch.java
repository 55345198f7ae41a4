package dev.arbitro.core;

import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.PlayerText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the cheapest repair of a refused line that gets a ruling. A repair that is refused in turn is repaired again,
 * breadth first, so a line with several faults still takes one tap.
 */
final class RepairSearch {
    /** These bound the time that any refusal takes, so a long line gets fewer trials. */
    private static final int MAX_TRIALS = 16;

    private static final int MAX_CHARACTERS = 1800;

    private static final int MAX_CHOICES = 5;

    private final Function<String, Outcome> referee;
    private final Request request;
    private final Set<String> tried = new HashSet<>();

    /** The function rules on a line without repairing it. */
    RepairSearch(Function<String, Outcome> referee, Request request) {
        this.referee = referee;
        this.request = request;
    }

    /** The first of the proposals that works; or, if that is a choice, all the choices that do. */
    List<Fix> among(String command, List<Fix> proposals, boolean isPrivate) {
        List<Fix> working = new ArrayList<>();
        List<Fix> choices = proposals.stream()
                .filter(fix -> fix.label().isPresent())
                .limit(MAX_CHOICES)
                .toList();
        List<String> others = linesOf(
                command, proposals.stream().filter(fix -> fix.label().isEmpty()).toList());
        if (proposals.isEmpty() || proposals.get(0).label().isEmpty()) {
            firstThatWorks(others).ifPresent(line -> working.add(Fix.of(line)));
        }
        if (working.isEmpty()) {
            for (Fix choice : choices) {
                firstThatWorks(linesOf(command, List.of(choice)))
                        .ifPresent(line -> working.add(new Fix(line, choice.label())));
            }
        }
        if (working.isEmpty()) {
            firstThatWorks(others).ifPresent(line -> working.add(Fix.of(line)));
        }
        return working.stream()
                .map(fix -> new Fix(
                        fix.line() + (isPrivate ? " private" : ""),
                        working.size() > 1 || choices.size() == 1 ? fix.label() : Optional.empty()))
                .toList();
    }

    private Optional<String> firstThatWorks(List<String> lines) {
        Queue<String> waiting = new ArrayDeque<>(lines);
        while (!waiting.isEmpty() && canAfford(waiting.element())) {
            String line = waiting.remove();
            if (!PlayerText.isSafe(line) || !tried.add(line)) {
                continue;
            }
            Outcome outcome = referee.apply(line);
            if (outcome instanceof Refusal refusal) {
                // Mending a typo must not also change figures that the player was never told are wrong.
                if (refusal.code() != ScoreError.UNBALANCED) {
                    waiting.addAll(linesOf(
                            CommandLine.of(line).name(), refusal.repairs().get()));
                }
            } else if (outcome instanceof Ruling && !(outcome instanceof CommandHelp help && help.textWasMissing())) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    /** One trial is always made. */
    private boolean canAfford(String line) {
        int characters = line.length() + tried.stream().mapToInt(String::length).sum();
        return tried.isEmpty() || (tried.size() < MAX_TRIALS && characters <= MAX_CHARACTERS);
    }

    /** A mention would be shown as a number, and a button's press does not say whose it is. So it becomes a name. */
    private List<String> linesOf(String command, List<Fix> fixes) {
        return fixes.stream()
                .map(fix -> fix.line().startsWith("/") ? fix.line() : "/" + command + " " + fix.line())
                .map(line -> Input.of(request.withDisplayNames(line)).text())
                .toList();
    }
}
