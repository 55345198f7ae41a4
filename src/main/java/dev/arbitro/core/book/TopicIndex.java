package dev.arbitro.core.book;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The topics of some chapters, by every name that they have. */
final class TopicIndex {

    private static final int MAX_NAME_WORDS = 10;
    private static final int MIN_GUESS_LENGTH = 3;

    /** In a longer sentence, some word is near some name by chance. */
    private static final int MAX_GUESSED_WORDS = 3;

    private static final Pattern NO_LETTERS = Pattern.compile("\\P{L}+");

    private final Map<String, Topic> byId = new LinkedHashMap<>();
    private final Map<String, Chapter> chapterById = new HashMap<>();
    private final Map<String, List<Topic>> byName = new LinkedHashMap<>();
    private final Map<String, Set<Topic>> byStem = new HashMap<>();
    private final List<WordPattern> cues = new ArrayList<>();
    private final NavigableSet<String> sortedNames;

    TopicIndex(List<Chapter> chapters) {
        for (Chapter chapter : chapters) {
            chapter.sections().forEach(section -> section.topics().forEach(topic -> add(topic, chapter)));
        }
        sortedNames = new TreeSet<>(byName.keySet());
    }

    private void add(Topic topic, Chapter chapter) {
        if (byId.putIfAbsent(topic.id(), topic) != null) {
            throw new IllegalArgumentException("two topics have the id " + topic.id());
        }
        chapterById.put(topic.id(), chapter);
        topic.cues().forEach(cue -> cues.add(WordPattern.of(topic, cue)));
        Stream.concat(topic.names().stream(), topic.words().wordsInAnyLanguage(topic.id()).stream())
                .flatMap(NO_LETTERS::splitAsStream)
                .forEach(word -> byStem.computeIfAbsent(Phrases.stem(word), unused -> new LinkedHashSet<>())
                        .add(topic));
        topic.names().stream()
                .map(Phrases::key)
                .distinct()
                .forEach(key ->
                        byName.computeIfAbsent(key, unused -> new ArrayList<>()).add(topic));
    }

    List<String> ids() {
        return List.copyOf(byId.keySet());
    }

    boolean isIn(Topic topic, Chapter chapter) {
        return chapter.equals(chapterById.get(topic.id()));
    }

    boolean shareChapter(Topic topic, Topic other) {
        return Objects.equals(chapterById.get(topic.id()), chapterById.get(other.id()));
    }

    /** The names in a text, from left to right, and then its cues. The longest name counts, so "straight flush" is one. */
    List<Mention> mentionsIn(List<Word> words) {
        List<Mention> mentions = new ArrayList<>();
        int taken = 0;
        for (int first = 0; first < words.size(); first++) {
            if (first >= taken && !Phrases.asksWho(words, first)) {
                Optional<Mention> mention = longestAt(words, first);
                mention.ifPresent(mentions::add);
                taken = first + mention.map(found -> found.words().size()).orElse(0);
            }
        }
        boolean isOneName = mentions.size() == 1 && mentions.get(0).words().equals(words);
        if (!isOneName) {
            cues.forEach(cue -> cue.in(words).ifPresent(mentions::add));
        }
        return mentions;
    }

    private Optional<Mention> longestAt(List<Word> words, int first) {
        for (int last = lastPossibleWord(words, first); last >= first; last--) {
            Word phrase = words.get(first).through(words.get(last));
            List<Topic> topics = named(Phrases.key(phrase.text()));
            boolean isWholeText = first == 0 && last == words.size() - 1;
            boolean isList = phrase.text().contains(",") && !isWholeText;
            if (!topics.isEmpty() && !isList) {
                Mention mention = new Mention(words.subList(first, last + 1), topics, false);
                boolean followsIn = first > 0 && Phrases.meansIn(words.get(first - 1));
                return Optional.of(followsIn ? mention.asGameIfAny() : mention);
            }
        }
        return Optional.empty();
    }

    /** A phrase is made longer only while some name begins with it. */
    private int lastPossibleWord(List<Word> words, int first) {
        int limit = Math.min(words.size(), first + MAX_NAME_WORDS) - 1;
        int last = first;
        while (last < limit && beginsName(words.get(first).through(words.get(last)))) {
            last++;
        }
        return last;
    }

    private boolean beginsName(Word phrase) {
        String key = Phrases.key(phrase.text());
        String next = sortedNames.ceiling(key);
        return next != null && next.startsWith(key);
    }

    /** An English plural names what its singular does. */
    private List<Topic> named(String key) {
        return Stream.of("", "s", "es")
                .filter(key::endsWith)
                .map(ending -> byName.getOrDefault(key.substring(0, key.length() - ending.length()), List.of()))
                .filter(topics -> !topics.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The topics that have a word among their names and cues, or in their text. */
    Set<Topic> speakingOf(Word word) {
        Set<Topic> topics = new LinkedHashSet<>(calledBy(word));
        topics.addAll(byStem.getOrDefault(Phrases.stem(word.text()), Set.of()));
        return topics;
    }

    List<Topic> calledBy(Word word) {
        return Stream.concat(
                        named(Phrases.key(word.text())).stream(),
                        cues.stream().filter(cue -> cue.has(word)).map(WordPattern::topic))
                .distinct()
                .toList();
    }

    /** The topics that share words with a question, the most first. A word counts for less the more topics have it. */
    List<Topic> related(List<Word> words) {
        if (words.stream().allMatch(word -> calledBy(word).isEmpty())) {
            // Some entry has nearly any word in its text.
            return List.of();
        }
        Map<Topic, Double> weights = new LinkedHashMap<>();
        for (Word word : words) {
            for (Collection<Topic> topics : List.of(calledBy(word), speakingOf(word))) {
                topics.forEach(topic -> weights.merge(topic, 1 / Math.sqrt(topics.size()), Double::sum));
            }
        }
        return weights.entrySet().stream()
                .sorted(Map.Entry.<Topic, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The topics with a name that the text, or one of its words, misspells or begins. */
    List<Topic> spelledLike(Input input) {
        List<Word> words = Phrases.wordsOf(input).stream()
                .filter(word -> word.length() >= MIN_GUESS_LENGTH && !Phrases.asks(word.text()))
                .toList();
        List<String> guesses = Stream.concat(
                        Stream.of(input.text()),
                        words.size() > MAX_GUESSED_WORDS
                                ? Stream.empty()
                                : words.stream()
                                        .filter(word -> !Phrases.isIdle(word))
                                        .map(Word::text))
                .filter(guess -> !Phrases.asks(guess))
                .map(Phrases::key)
                .filter(guess -> guess.length() >= MIN_GUESS_LENGTH)
                .toList();
        record Near(String name, int distance) {}
        return guesses.stream()
                .flatMap(guess -> byName.keySet().stream()
                        .filter(name -> name.startsWith(guess) || Spelling.isTypoOf(guess, name))
                        .map(name -> new Near(name, Spelling.distance(guess, name))))
                .sorted(Comparator.comparingInt(Near::distance))
                .flatMap(near -> named(near.name()).stream())
                .distinct()
                .toList();
    }
}
