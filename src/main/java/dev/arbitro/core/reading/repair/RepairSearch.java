package dev.arbitro.core.reading.repair;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Workload;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.check.UnusedWords;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The last stage of reading: keeps those of a refusal's proposals that are honest and get a ruling. One that is refused
 * in turn is repaired again, so a line with two slips still takes one tap. It never answers a question for the player.
 */
public final class RepairSearch {
    /** These bound the time that any refusal takes, so a long line gets fewer trials. */
    private static final int MAX_TRIALS = 16;

    private static final int MAX_CHARACTERS = 1800;
    private static final int MAX_CHOICES = 5;
    private static final int SHOWN_ON_BUTTON = 30;

    private final Function<String, Outcome> referee;
    private final Request request;
    private final CommandLine typed;
    private final Set<String> tried = new HashSet<>();

    /** The function rules on a line without repairing it. */
    public RepairSearch(Function<String, Outcome> referee, Request request, CommandLine typed) {
        this.referee = referee;
        this.request = request;
        this.typed = typed;
    }

    /** The first repair that works, and every choice that does, in the order proposed. */
    public List<Fix> among(List<Fix> proposals) {
        List<Fix> working = new ArrayList<>();
        for (Fix proposal : proposals) {
            if (proposal.isChoice() ? working.size() < MAX_CHOICES : working.isEmpty()) {
                follow(proposal).ifPresent(working::add);
            }
        }
        return working;
    }

    /** The answers to a question about a line that lost these words. Each says so, and there are none if a word may matter. */
    public static List<Fix> without(List<Word> dropped, List<Fix> answers) {
        return answers.stream()
                .filter(unused -> dropped.stream().noneMatch(Honesty::isHedge))
                .flatMap(answer -> answer
                        .label()
                        .map(label -> Fix.choice(Text.join(" · ", List.of(label, leaving(dropped))), answer.line()))
                        .stream())
                .toList();
    }

    private static Text leaving(List<Word> dropped) {
        return Bundle.CORE.say(
                "word.leave",
                Text.and(UnusedWords.stretchesOf(dropped).stream()
                        .map(Word::quoted)
                        .toList()));
    }

    /** A choice is the player's own answer, so only what is changed after it must be honest. */
    private Optional<Fix> follow(Fix proposal) {
        String first = lineOf(typed.name(), proposal);
        Input start = proposal.isChoice()
                ? CommandLine.of(first).input()
                : Input.of(request.withDisplayNames(typed.input().text()));
        Honesty.Weight kept = Honesty.weightOf(new CommandLine(typed.name(), start));
        List<String> waiting = new ArrayList<>(List.of(first));
        while (!waiting.isEmpty() && canAfford(waiting.get(0))) {
            String line = waiting.remove(0);
            CommandLine trial = CommandLine.of(line);
            if (!PlayerText.isSafe(line) || !kept.equals(Honesty.weightOf(trial)) || !tried.add(line)) {
                continue;
            }
            Outcome outcome = referee.apply(line);
            if (outcome instanceof Refusal refusal) {
                // Mending a typo must not also agree to figures that the player was never told are wrong.
                if (refusal.code() != ScoreError.UNBALANCED) {
                    waiting.addAll(
                            0,
                            refusal.repairs().get().stream()
                                    .filter(fix -> !fix.isChoice())
                                    .map(fix -> lineOf(trial.name(), fix))
                                    .toList());
                }
            } else if (outcome instanceof Ruling && !(outcome instanceof CommandHelp help && help.textWasMissing())) {
                List<Word> dropped = Honesty.dropped(start, trial.input());
                return outcome.effect().isPresent() && dropped.stream().anyMatch(Honesty::isHedge)
                        ? Optional.empty()
                        : Optional.of(new Fix(line, label(proposal, dropped, outcome)));
            }
        }
        return Optional.empty();
    }

    /** A button says which words it drops, and what it will store. */
    private static Optional<Text> label(Fix proposal, List<Word> dropped, Outcome outcome) {
        List<Text> parts = new ArrayList<>(proposal.label().stream().toList());
        if (!dropped.isEmpty()) {
            parts.add(leaving(dropped));
        }
        List<Text> label = new ArrayList<>(parts.isEmpty() ? List.of() : List.of(Text.join(" · ", parts)));
        if (outcome.effect().isPresent() || (!dropped.isEmpty() && outcome.workload() == Workload.LIGHT)) {
            label.add(outcome.reply().title());
        }
        return label.isEmpty() ? Optional.empty() : Optional.of(saidOnce(label));
    }

    /** The answer is left out where the title after it shows it, before a phone would cut the button short. */
    private static Text saidOnce(List<Text> parts) {
        Text last = parts.get(parts.size() - 1);
        return language -> {
            String shown = Clip.to(SHOWN_ON_BUTTON, last.plain(language));
            return (shown.contains(parts.get(0).plain(language)) ? last : Text.join(": ", parts)).spans(language);
        };
    }

    /** One trial is always made. */
    private boolean canAfford(String line) {
        int characters = line.length() + tried.stream().mapToInt(String::length).sum();
        return tried.isEmpty() || (tried.size() < MAX_TRIALS && characters <= MAX_CHARACTERS);
    }

    /** A mention would be shown as a number, and a button's press does not say whose it is. So it becomes a name. */
    private String lineOf(String command, Fix fix) {
        String line = fix.line().startsWith("/") ? fix.line() : "/" + command + " " + fix.line();
        String text = Input.of(request.withDisplayNames(line)).text();
        return text
                + (typed.input().isPrivate() ? " private" : "")
                + (typed.input().isQuestion() && !text.contains("?") ? "?" : "");
    }
}
