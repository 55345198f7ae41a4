package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * An entry of the rule book.
 *
 * @param id JSON's {@code topic}. Buttons carry it, so it is never renamed
 * @param words has the entry under its id: a line that follows the name in the title, the explanation, and last the
 *     usual mistake. It may have {@code ID.aliases}, with hyphens for spaces, and {@code ID.cues}
 * @param synonyms further names, which the game's own commands know
 * @param page gets the question, which may name a variant
 */
public record Topic(
        String id, Bundle words, Text name, List<String> synonyms, Focus focus, BiFunction<Input, Request, Page> page) {

    /** Of the topics that one question names, it is about the one that comes first here. */
    public enum Focus {
        /** What a table argues about, beside which a term is only the setting: "may I raise an all-in". */
        DISPUTE,
        TERM,
        /** A rule set or a form of the game, as in "the kicker in Omaha". */
        VARIANT,
        /** A word that questions use in passing, as in "how many han is chanta". */
        COMMON_WORD,
        GAME
    }

    /**
     * What the rules' own data add to an entry's words.
     *
     * @param figures the arguments of the entry's lines
     * @param facts further lines, such as what it is worth
     * @param example a command line that shows the topic at work
     */
    public record Page(Picture picture, List<Object> figures, List<Text> facts, Optional<String> example) {

        public static Page of(Picture picture) {
            return new Page(picture, List.of(), List.of(), Optional.empty());
        }

        public static Page of(Text altText, Picture.Drawing drawing) {
            return of(new Picture(altText, drawing));
        }

        public Page withFigures(Object... values) {
            return new Page(picture, List.of(values), facts, example);
        }

        public Page withFacts(List<Text> lines) {
            return new Page(picture, figures, lines, example);
        }

        public Page withExample(String line) {
            return new Page(picture, figures, facts, Optional.of(line));
        }
    }

    /** A term whose name is {@code ID.name}. */
    public static Topic of(String id, Bundle words, BiFunction<Input, Request, Page> page) {
        return new Topic(id, words, words.say(id + ".name"), List.of(), Focus.TERM, page);
    }

    /** A term whose page is the same whoever asks. */
    public static Topic of(String id, Bundle words, Supplier<Page> page) {
        return of(id, words, (input, request) -> page.get());
    }

    public Topic named(Text other) {
        return new Topic(id, words, other, synonyms, focus, page);
    }

    public Topic withSynonyms(List<String> others) {
        return new Topic(id, words, name, others, focus, page);
    }

    public Topic withFocus(Focus other) {
        return new Topic(id, words, name, synonyms, other, page);
    }

    /** The sets of words that describe it without naming it, in every language. */
    public List<String> cues() {
        return words.wordsInAnyLanguage(id + ".cues");
    }

    /** Everything that it answers to, in every language. */
    public List<String> names() {
        List<String> names = new ArrayList<>(List.of(id));
        for (Language language : Language.values()) {
            names.add(name.plain(language));
        }
        names.addAll(words.wordsInAnyLanguage(id + ".aliases"));
        names.addAll(synonyms);
        return names;
    }
}
