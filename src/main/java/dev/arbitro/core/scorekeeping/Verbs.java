package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The words that a command's text opens with: each constant's id, and the bundle's {@code ID.aliases}. */
public final class Verbs<V extends Enum<V>> {
    private final Class<V> type;
    private final Map<String, V> byWord = new LinkedHashMap<>();

    public Verbs(Class<V> type, Bundle words) {
        this.type = type;
        for (V verb : type.getEnumConstants()) {
            byWord.put(Ids.of(verb), verb);
            words.wordsInAnyLanguage(Ids.of(verb) + ".aliases").forEach(alias -> byWord.put(alias, verb));
        }
    }

    /** Whether the text is only one of these verbs. */
    public boolean isAlone(Input input, Set<V> verbs) {
        V verb = byWord.get(input.text().toLowerCase(Locale.ROOT));
        return verb != null && verbs.contains(verb);
    }

    public boolean occursIn(Input input) {
        return new EntryText(input).rest().stream().anyMatch(word -> byWord.containsKey(word.lower()));
    }

    /** Takes the first word, if it is a verb. */
    public Optional<V> takeFrom(EntryText text) {
        Optional<Word> first = text.rest().stream().findFirst().filter(word -> byWord.containsKey(word.lower()));
        first.ifPresent(text::take);
        return first.map(word -> byWord.get(word.lower()));
    }

    /** Refuses a text that opens with no verb. It may be a typo, or stand after a name. */
    public Refusal unknown(EntryText text) {
        Word first = text.rest().get(0);
        List<Fix> repairs = new ArrayList<>();
        Spelling.nearest(first.lower(), byWord.keySet()).ifPresent(verb -> repairs.add(Fix.replacing(first, verb)));
        text.rest().stream()
                .filter(word -> byWord.containsKey(word.lower()))
                .forEach(verb ->
                        repairs.add(Fix.of(verb.text() + " " + text.input().without(List.of(verb)))));
        Text verbs = Text.or(Ids.all(type).stream().map(Text::code).toList());
        return Refusal.of(CommonError.BAD_OPTION, first.position(), WORDS.say("verb.unknown", first.quoted(), verbs))
                .withRepairs(() -> repairs);
    }

    /**
     * A reply to a board is an entry in its game, if it opens with a verb.
     *
     * @param shown the text of the board's command line
     * @param remarks verbs that may be only a remark, as "fine" is
     * @return as {@link Command#correct}
     */
    public List<String> entryIn(Input reply, Input shown, Set<V> remarks) {
        String game =
                new EntryText(shown).takeGame().map(number -> " game:" + number).orElse("");
        return takeFrom(new EntryText(reply)).filter(verb -> !remarks.contains(verb)).stream()
                .map(verb -> reply.text() + game)
                .toList();
    }
}
