package dev.arbitro.core.book;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The topics of some chapters, by every name that they have and every word that they use. */
final class TopicIndex {
    private static final int MAX_NAME_WORDS = 10;
    private static final int STEM_LENGTH = 5;
    private static final List<String> PLURALS = List.of("", "s", "es");
    private static final Pattern NO_LETTERS = Pattern.compile("\\P{L}+");

    private final Map<String, Chapter> chapterById = new LinkedHashMap<>();

    private final Map<String, Set<Topic>> byName = new LinkedHashMap<>();
    private final Map<String, Set<Topic>> byStem = new HashMap<>();
    private final Map<String, Set<Topic>> byCueForm = new HashMap<>();
    private final List<TopicCue> cues = new ArrayList<>();

    TopicIndex(List<Chapter> chapters) {
        for (Chapter chapter : chapters) {
            chapter.sections().forEach(section -> section.topics().forEach(topic -> add(topic, chapter)));
        }
    }

    private void add(Topic topic, Chapter chapter) {
        if (chapterById.putIfAbsent(topic.id(), chapter) != null) {
            throw new IllegalArgumentException("two topics have the id " + topic.id());
        }

        for (String written : topic.cues()) {
            TopicCue cue = TopicCue.of(topic, written);
            cues.add(cue);
            cue.parts().forEach(part -> part.forEach(form -> file(topic, byCueForm, form)));
        }
        topic.names().forEach(name -> file(topic, byName, key(name)));
        Stream.concat(topic.names().stream(), topic.words().wordsInAnyLanguage(topic.id()).stream())
                .flatMap(NO_LETTERS::splitAsStream)
                .forEach(word -> file(topic, byStem, stem(word)));
    }

    private static void file(Topic topic, Map<String, Set<Topic>> index, String key) {
        index.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(topic);
    }

    /** A name without case, accents, spaces, punctuation, or the long vowels that Japanese is romanized with or without. */
    static String key(String name) {
        StringBuilder key = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            char c = Characters.fold(name.charAt(at));
            char last = key.isEmpty() ? ' ' : key.charAt(key.length() - 1);
            boolean lengthens = (c == last && "iou".indexOf(c) >= 0) || (c == 'u' && last == 'o');
            if ((Character.isLetterOrDigit(c) || c == '+') && !lengthens) {
                key.append(c);
            }
        }
        return key.toString();
    }

    /** What the forms of a word share: its first letters, without an English plural. */
    private static String stem(String word) {
        String key = key(word);
        int end = key.length() > 3 && key.endsWith("s") ? key.length() - 1 : key.length();
        return key.substring(0, Math.min(end, STEM_LENGTH));
    }

    List<String> idsIn(List<Chapter> chapters) {
        return chapterById.keySet().stream()
                .filter(id -> chapters.contains(chapterById.get(id)))
                .toList();
    }

    Chapter chapterOf(Topic topic) {
        return requireNonNull(chapterById.get(topic.id()));
    }

    /** The names and the cues among a question's words, the most specific first. */
    List<Mention> mentionsIn(List<Term> words) {
        List<Mention> mentions = new ArrayList<>();
        for (int first = 0; first < words.size(); ) {
            Optional<Mention> name = QuestionWord.asksWho(words, first) ? Optional.empty() : nameAt(words, first);
            name.ifPresent(mentions::add);
            first += name.map(found -> found.words().size()).orElse(1);
        }
        if (mentions.stream().noneMatch(name -> name.words().equals(words))) {
            Map<String, List<Term>> byForm = new HashMap<>();
            for (Term word : words) {
                TopicCue.formsOf(word)
                        .forEach(form -> byForm.computeIfAbsent(form, unused -> new ArrayList<>())
                                .add(word));
            }
            cues.forEach(cue -> cue.in(words, byForm).ifPresent(mentions::add));
        }
        mentions.sort(Mention.MAIN_FIRST);
        return mentions;
    }

    /** The longest counts, so "straight flush" is one. After "in" it means its games, if it names any. */
    private Optional<Mention> nameAt(List<Term> words, int first) {
        for (int end = Math.min(words.size(), first + MAX_NAME_WORDS); end > first; end--) {
            String phrase =
                    words.get(first).word().through(words.get(end - 1).word()).text();
            List<Topic> topics = named(key(phrase));
            boolean isList = phrase.contains(",") && end - first < words.size();
            if (!topics.isEmpty() && !isList) {
                Mention name = Mention.of(words.subList(first, end), topics, false);
                boolean followsIn = first > 0 && words.get(first - 1).is(QuestionWord.IN);
                return name.only(topic -> followsIn && topic.focus() == Topic.Focus.GAME)
                        .or(() -> Optional.of(name));
            }
        }
        return Optional.empty();
    }

    /** An English plural names what its singular does. */
    private List<Topic> named(String key) {
        for (String ending : PLURALS) {
            Set<Topic> topics =
                    key.endsWith(ending) ? byName.get(key.substring(0, key.length() - ending.length())) : null;
            if (topics != null) {
                return List.copyOf(topics);
            }
        }
        return List.of();
    }

    /** The topics that have a word as a name, or in a cue. */
    Set<Topic> calledBy(Term word) {
        Set<Topic> topics = new LinkedHashSet<>(named(key(word.word().text())));
        TopicCue.formsOf(word).forEach(form -> topics.addAll(byCueForm.getOrDefault(form, Set.of())));
        return topics;
    }

    /** Those, and the topics that have it in their text. */
    Set<Topic> speakingOf(Term word) {
        Set<Topic> topics = calledBy(word);
        topics.addAll(byStem.getOrDefault(stem(word.word().text()), Set.of()));
        return topics;
    }

    /** The topics that share words with a question, the most first. A word counts for less the more topics have it. */
    Stream<Topic> related(List<Term> words) {
        if (words.stream().allMatch(word -> calledBy(word).isEmpty())) {
            // Some entry has nearly any word in its text.
            return Stream.empty();
        }
        Map<Topic, Double> weights = new LinkedHashMap<>();
        for (Term word : words) {
            for (Collection<Topic> topics : List.of(calledBy(word), speakingOf(word))) {
                topics.forEach(topic -> weights.merge(topic, 1 / Math.sqrt(topics.size()), Double::sum));
            }
        }
        return weights.entrySet().stream()
                .sorted(Map.Entry.<Topic, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey);
    }

    /** The topics with a name that one of these keys misspells or begins, the nearest first. */
    Stream<Topic> spelledLike(Stream<String> keys) {
        record Near(String name, int distance) {}
        return keys.flatMap(key -> byName.keySet().stream()
                        .filter(name -> name.startsWith(key) || Spelling.isTypoOf(key, name))
                        .map(name -> new Near(name, Spelling.distance(key, name))))
                .sorted(Comparator.comparingInt(Near::distance))
                .flatMap(near -> named(near.name()).stream());
    }
}
