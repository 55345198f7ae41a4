package dev.arbitro.core.chat;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.LiveReading;
import dev.arbitro.core.referee.Referee;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Suggestions for a text that is being typed. Each begins with all that was typed. */
public record Autocomplete(Referee referee, Request request) {

    private static final int MAX_SUGGESTIONS = 25;
    private static final Pattern ENDS_IN_LETTERS = Pattern.compile("(^| )\\p{L}+$");

    /** A text for the command, and the result that it would get; the reading may be empty. */
    public record Suggestion(String text, String reading) {}

    /** The typed text itself, then its continuations. With nothing typed, the command's examples lead. */
    public List<Suggestion> suggest(String commandName, String typed) {
        return referee.find(commandName)
                .map(command -> suggest(command, LiveReading.strip(typed).stripLeading()))
                .orElse(List.of());
    }

    private List<Suggestion> suggest(Command command, String typed) {
        Hints hints = hintsFor(command, typed);
        Map<String, Suggestion> suggestions = new LinkedHashMap<>();
        List<String> completions = completions(hints, typed);
        if (!typed.isBlank()) {
            // A word that is only half typed is not a mistake yet.
            boolean halfTyped =
                    !completions.isEmpty() && ENDS_IN_LETTERS.matcher(typed).find();
            String reading = hints.progress()
                    .or(() -> Optional.of(rule(command, typed))
                            .filter(outcome -> outcome instanceof Ruling || !halfTyped)
                            .map(outcome -> outcome.preview().title()))
                    .map(title -> title.plain(request.language()))
                    .orElse("");
            suggestions.put(typed.strip(), new Suggestion(typed.strip(), reading));
        }
        for (String text : continuations(command, hints, typed, completions)) {
            if (suggestions.size() < MAX_SUGGESTIONS && !text.isEmpty() && !suggestions.containsKey(text)) {
                suggestions.put(text, new Suggestion(text, readingOf(command, text)));
            }
        }
        return List.copyOf(suggestions.values());
    }

    private static List<String> continuations(Command command, Hints hints, String typed, List<String> completions) {
        if (typed.isEmpty() && hints.wholeTexts().isEmpty()) {
            return Stream.concat(command.usage().examples().stream(), completions.stream())
                    .toList();
        }
        return completions.isEmpty() && !typed.endsWith(":")
                ? hints.nextWords().stream().map(word -> typed + " " + word).toList()
                : completions;
    }

    private static List<String> completions(Hints hints, String typed) {
        String lastWord = typed.substring(typed.lastIndexOf(' ') + 1);
        List<String> texts = new ArrayList<>(completions(typed, typed, hints.wholeTexts()));
        texts.addAll(completions(typed, lastWord, hints.nextWords()));
        if (lastWord.length() > 1) {
            texts.addAll(completions(typed, lastWord, List.of("private")));
        }
        return texts;
    }

    /** The typed text, followed by the rest of each candidate that {@code begun} begins. */
    private static List<String> completions(String typed, String begun, List<String> candidates) {
        return candidates.stream()
                .filter(candidate -> candidate.length() > begun.length())
                .filter(candidate -> candidate.regionMatches(true, 0, begun, 0, begun.length()))
                .map(candidate -> typed + candidate.substring(begun.length()))
                .toList();
    }

    /** A continuation may be half an option, so only a ruling is worth showing. */
    private String readingOf(Command command, String text) {
        return !command.usage().has(Usage.Trait.HEAVY)
                        && rule(command, text) instanceof Ruling ruling
                        && ruling.effect().isEmpty()
                ? ruling.reply().title().plain(request.language())
                : "";
    }

    private Outcome rule(Command command, String text) {
        return referee.ruleWithoutFix(command.usage().line(text), request);
    }

    private Hints hintsFor(Command command, String typed) {
        try {
            return typed.length() > CommandLine.MAX_TEXT_LENGTH ? Hints.NONE : command.hints(Input.of(typed), request);
        } catch (RefusalException refused) {
            return Hints.NONE;
        }
    }
}
