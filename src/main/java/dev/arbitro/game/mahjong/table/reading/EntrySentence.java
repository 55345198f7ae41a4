package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites an entry that was typed as a sentence, such as {@code Dario dealt into Anna 3900}, with its verb first. */
public final class EntrySentence {
    private static final Vocabulary<Phrase> VOCABULARY = Vocabulary.load(
            EntrySentence.class, name -> Ids.find(Phrase.class, name).orElseThrow());
    private static final Set<Verb> TAKE_A_SUBJECT = Set.of(Verb.RIICHI, Verb.CHOMBO, Verb.PENALTY);

    private enum Phrase {
        RON,
        TSUMO,
        WINS,
        DEALS_IN,
        /** Between a win and its discarder. */
        AGAINST,
        /** "Declares", "by", and other words that only lead to the verb. */
        LINK,
        DOUBLE,
        /** Tenpai or noten. */
        READINESS
    }

    private final Input input;
    private final List<Word> words;
    private final Roster roster;
    private final Vocabulary.Lookup<Phrase> phrases;

    private EntrySentence(Input input, Table table) {
        this.input = input;

        this.words = new EntryText(input).rest();
        this.roster = new Roster(table.setup().players());
        this.phrases = VOCABULARY.in(new Tokenizer(input));
    }

    /** Empty unless the text is such a sentence about the players of one of the tables. */
    public static Optional<Input> verbFirst(Input input, List<Table> tables) {
        return tables.stream()
                .flatMap(table -> new EntrySentence(input, table).rewritten().stream())
                .findFirst()
                .map(Input::of);
    }

    /** Whether it has any word of an entry. Finding out needs no table. */
    public static boolean mayBeEntry(Input input) {
        Vocabulary.Lookup<Phrase> phrases = VOCABULARY.in(new Tokenizer(input));
        return ReadingWords.VERBS.occursIn(input)
                || input.words().stream()
                        .flatMap(word -> phrases.at(word.position()).stream())
                        .map(Vocabulary.Match::meaning)
                        .anyMatch(phrase -> phrase != Phrase.LINK && phrase != Phrase.AGAINST);
    }

    private Optional<String> rewritten() {
        boolean isAboutAll = words.size() == 2
                && Stream.of("word.nobody", "word.everyone").anyMatch(key -> ReadingWords.isOneOf(key, words.get(0)));
        if (isAboutAll && after(Phrase.READINESS, 1) > 1) {
            return Optional.of("draw " + input.text());
        }
        int afterDouble = after(Phrase.DOUBLE, 0);
        if (afterDouble > 0) {
            return Optional.of(from(afterDouble)).filter(rest -> after(Phrase.RON, afterDouble) > afterDouble);
        }
        return roster.at(words, 0)
                .flatMap(subject -> about(subject.word().text(), after(Phrase.LINK, subject.wordCount())));
    }

    private Optional<String> about(String subject, int verb) {
        int afterDealIn = after(Phrase.DEALS_IN, verb);
        if (afterDealIn > verb) {
            return Optional.of("ron " + from(afterDealIn) + " from " + subject);
        }
        // In "Anna riichi tsumo pinfu", riichi is a yaku.
        for (int index = verb; index < words.size(); index++) {
            int afterTsumo = after(Phrase.TSUMO, index);
            if (afterTsumo > index) {
                int value = Math.min(index, after(Phrase.LINK, after(Phrase.WINS, verb)));
                return Optional.of("tsumo " + subject + " " + between(value, index) + " " + from(afterTsumo));
            }
        }
        return ron(subject, verb).or(() -> withoutWin(subject, verb));
    }

    private Optional<String> ron(String winner, int verb) {
        int value = after(Phrase.RON, after(Phrase.LINK, after(Phrase.WINS, verb)));
        int discarder = after(Phrase.AGAINST, value);
        if (value > verb && roster.isNamedAt(words, discarder)) {
            return Optional.of("ron " + winner + " from " + from(discarder));
        }
        boolean saysRon = value > verb
                || IntStream.range(verb, words.size())
                        .anyMatch(index -> after(Phrase.RON, index) > index
                                || ReadingWords.isOneOf("word.from", words.get(index)));
        return saysRon ? Optional.of("ron " + winner + " " + from(value)) : Optional.empty();
    }

    /** {@code Bruno riichi}, {@code Anna and Dario tenpai}. */
    private Optional<String> withoutWin(String subject, int verb) {
        if (after(Phrase.READINESS, words.size() - 1) == words.size()) {
            return Optional.of("draw " + input.text());
        }
        EntryText rest = new EntryText(Input.of(from(verb)));
        return ReadingWords.VERBS
                .takeFrom(rest)
                .filter(TAKE_A_SUBJECT::contains)
                .map(found -> Ids.of(found) + " " + subject + " " + from(verb + 1));
    }

    /** The index of the word after this phrase, or the same index if the phrase is not there. */
    private int after(Phrase phrase, int index) {
        int next = index;
        int end = index < words.size() ? phrases.endOf(phrase, words.get(index).position()) : 0;
        while (next < words.size() && words.get(next).end() <= end) {
            next++;
        }
        return next;
    }

    private String from(int index) {
        return between(index, words.size());
    }

    private String between(int first, int end) {
        return first < end ? words.get(first).through(words.get(end - 1)).text() : "";
    }
}
