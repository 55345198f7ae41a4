package dev.arbitro.core.book;

import static java.util.stream.Collectors.toSet;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One question put to the book: what it is about, or else what it comes near. A wrong topic is worse than none. */
final class Enquiry {
    private static final int MAX_SEE_ALSO = 4;
    private static final int MAX_NEAREST = 3;
    private static final int MIN_GUESS_LENGTH = 3;

    /** In a longer sentence, some word is near some name by chance. */
    private static final int MAX_GUESSED_WORDS = 3;

    /** Each is weighed against all the other mentions, so only the most specific are tried. */
    private static final int MAX_SUBJECTS = 12;

    private final TopicIndex index;
    private final Shelf shelf;
    private final Input input;
    private final Request request;
    private final List<Term> words;
    private final List<Mention> mentions;
    private final Map<Term, Set<Topic>> speakingOf = new HashMap<>();

    Enquiry(TopicIndex index, Shelf shelf, Input input, Request request) {
        this.index = index;
        this.shelf = shelf;
        this.input = input;
        this.request = request;
        this.words = QuestionWord.scan(input);
        this.mentions = index.mentionsIn(words);
    }

    Optional<Ruling> answer() {
        Optional<Mention> subject = subject();
        // Two hands that are named in a dispute, such as a miscalled one, are not being compared.
        boolean isDispute = subject.filter(Mention::isDispute).isPresent()
                || mentions.stream().anyMatch(mention -> mention.isCue() && mention.isDispute());
        return (isDispute ? Optional.<Ruling>empty() : comparison()).or(() -> subject.map(this::entry));
    }

    /** Whether it names a topic by more than an everyday word. */
    boolean touchesATopic() {
        return mentions.stream().anyMatch(mention -> !mention.mayBeInPassing());
    }

    /** The entry that it mentions most specifically, unless it has figures for something else. */
    Optional<TopicRuling> mainEntry() {
        return mentions.stream()
                .findFirst()
                .filter(main -> besides(Stream.of(main)).noneMatch(word -> word.is(Common.DIGITS)))
                .map(this::entry);
    }

    /** "Poker" is a hand in Italian, but only the game where two other hands are named. */
    Optional<Ruling> comparison() {
        return comparing(mention -> mention.focus() != Topic.Focus.GAME).or(() -> comparing(mention -> true));
    }

    private Optional<Ruling> comparing(Predicate<Mention> counted) {
        List<Topic> topics = topicsOf(counted).distinct().toList();
        return chaptersOf(topics.stream()).stream()
                .flatMap(chapter ->
                        chapter
                                .compare(
                                        topics.stream()
                                                .filter(isIn(List.of(chapter)))
                                                .toList(),
                                        input,
                                        request)
                                .stream())
                .findFirst();
    }

    /** The mention that the question is about. One that may be in passing counts only alone, or for a game that the chat plays. */
    private Optional<Mention> subject() {
        return mentions.stream()
                .limit(MAX_SUBJECTS)
                .filter(main -> mentions.stream().allMatch(other -> isSameGame(main, other)))
                .flatMap(main -> accountingForAll(main).stream())
                .filter(main -> main.words().equals(words)
                        || (main.mayBeInPassing()
                                ? main.only(isIn(shelf.played())).isPresent()
                                : isOfThisTable(main)))
                .findFirst();
    }

    /** Every table has its dead hands and its turns, so one game's entry must not answer a question in another's terms. */
    private boolean isSameGame(Mention main, Mention other) {
        boolean tells = main.isDispute()
                ? other.tellsTheGame()
                : !other.isEveryday() && (main.isCue() ? other.tellsTheGame() : other.namesAGame());
        return !tells || main.only(isIn(chaptersOf(other.topics().stream()))).isPresent();
    }

    /** Nor may it answer what happened in a chat that plays another game, unless the question says that it is this one. */
    private boolean isOfThisTable(Mention main) {
        return !main.describes()
                || main.only(isIn(shelf.shown()).or(isIn(gamesBeside(main)))).isPresent();
    }

    /**
     * A name or a description may stand in a question about something else, so it counts only for a topic that speaks
     * of all the rest, apart from the setting. An everyday word counts only where there is no rest.
     */
    private Optional<Mention> accountingForAll(Mention main) {
        List<Mention> names = mentions.stream().filter(other -> !other.isCue()).toList();
        Set<Term> named = names.stream().flatMap(name -> name.words().stream()).collect(toSet());
        boolean isList = words.stream().allMatch(word -> QuestionWord.joins(word) || named.contains(word));
        Stream<Mention> setting = names.stream()
                .filter(other -> isList
                        || (main.describes() && other.isEveryday())
                        || other.namesAGame()
                        || (other.focus() == Topic.Focus.COMMON_WORD && main.focus() == Topic.Focus.TERM));
        List<Set<Topic>> speaking = besides(Stream.concat(Stream.of(main), setting))
                .filter(word -> !main.describes() || !QuestionWord.isNarrative(word))
                .map(word -> speakingOf.computeIfAbsent(word, index::speakingOf))
                .toList();
        return speaking.isEmpty() || main.describes() || !main.isEveryday()
                ? main.only(topic -> speaking.stream().allMatch(topics -> topics.contains(topic)))
                : Optional.empty();
    }

    /** The telling words outside some mentions. A number belongs to the name that follows it, as in "9 outs". */
    private Stream<Term> besides(Stream<Mention> some) {
        Set<Term> known = new HashSet<>();
        some.forEach(mention -> {
            known.addAll(mention.words());
            int before = words.indexOf(mention.words().get(0)) - 1;
            if (before >= 0 && words.get(before).is(Common.DIGITS)) {
                known.add(words.get(before));
            }
        });
        return words.stream().filter(word -> !known.contains(word) && QuestionWord.tells(word));
    }

    private TopicRuling entry(Mention main) {
        List<Chapter> games = gamesBeside(main);
        List<Topic> meanings = likeliestFirst(main, games, request.language());
        Topic topic = meanings.get(0);
        Predicate<Topic> isOfItsGame = isIn(List.of(index.chapterOf(topic)));
        Stream<Topic> otherTerms = mentions.stream()
                .filter(other -> !other.words().equals(main.words()))
                .filter(other -> other.focus().compareTo(Topic.Focus.TERM) <= 0)
                .filter(other -> !main.isDispute() || !other.isEveryday())
                .map(other -> likeliestFirst(other, games, request.language()).get(0))
                .filter(isOfItsGame);
        List<Topic> seeAlso = Stream.concat(meanings.stream().filter(isOfItsGame.or(isIn(shelf.shown()))), otherTerms)
                .distinct()
                .skip(1)
                .limit(MAX_SEE_ALSO)
                .toList();
        return new TopicRuling(topic, topic.page().apply(input, request), seeAlso);
    }

    /** Equally likely topics stay in the book's order. */
    private List<Topic> likeliestFirst(Mention mention, List<Chapter> games, Language language) {
        Predicate<String> isSpelled = name -> TopicIndex.key(name).equals(TopicIndex.key(mention.text()));
        Stream<Predicate<Topic>> signs = Stream.of(
                isIn(games),
                isIn(shelf.played()),
                isIn(shelf.shown()),
                topic -> topic.id().equals(mention.text()),
                topic -> isSpelled.test(topic.name().plain(language)),
                topic -> topic.focus() == Topic.Focus.GAME,
                topic -> Stream.of(Language.values()).map(topic.name()::plain).anyMatch(isSpelled),
                topic -> topic.synonyms().stream().anyMatch(isSpelled));
        Comparator<Topic> order = signs.map(sign -> Comparator.comparing((Topic topic) -> !sign.test(topic)))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return mention.topics().stream().sorted(order).toList();
    }

    /** The few topics that it may have meant: of the games that it names, or else of those that the chat is shown. */
    List<Topic> nearest() {
        List<Chapter> named = chaptersOf(topicsOf(mention -> mention.namesAGame() && !mention.isEveryday()));
        List<Chapter> games = named.isEmpty() ? gamesOfWords() : named;
        Stream<Topic> touched = mentions.stream()
                .filter(mention -> !mention.isEveryday())
                .map(mention -> likeliestFirst(mention, games, Language.EN).get(0))
                .limit(MAX_NEAREST - 1);
        Stream<Topic> related = Stream.concat(
                        touched, index.related(besides(Stream.empty()).toList()))
                .sorted(Comparator.comparing(isIn(shelf.played()).negate()::test));
        return Stream.of(topicsOf(Mention::describes), index.spelledLike(guesses()), related)
                .flatMap(Function.identity())
                .filter(isIn(games))
                .filter(isIn(named.isEmpty() ? shelf.shown() : named))
                .distinct()
                .limit(MAX_NEAREST)
                .toList();
    }

    /** "Tile" and "blind" tell the game, though not the topic. Without such a word it may be any that the chat is shown. */
    private List<Chapter> gamesOfWords() {
        List<Chapter> told = chaptersOf(words.stream()
                .filter(word -> word.is(QuestionWord.ONE_GAME) && !QuestionWord.asksWho(words, words.indexOf(word)))
                .flatMap(word -> index.calledBy(word).stream()));
        return told.isEmpty() ? shelf.shown() : told;
    }

    /** What may be a misspelt name: the whole text, and each word of a short one. */
    private Stream<String> guesses() {
        List<Term> longer = words.stream()
                .filter(word -> word.word().length() >= MIN_GUESS_LENGTH && !QuestionWord.asks(word))
                .toList();
        Stream<String> single = longer.stream()
                .filter(word -> longer.size() <= MAX_GUESSED_WORDS && QuestionWord.tells(word))
                .map(word -> word.word().text());
        return Stream.concat(
                        Stream.of(input.text()).filter(unused -> !words.stream().allMatch(QuestionWord::asks)), single)
                .map(TopicIndex::key)
                .filter(key -> key.length() >= MIN_GUESS_LENGTH);
    }

    /** The games that the rest of the question speaks of. */
    private List<Chapter> gamesBeside(Mention main) {
        return chaptersOf(
                topicsOf(other -> other.tellsTheGame() && !other.words().equals(main.words())));
    }

    private Stream<Topic> topicsOf(Predicate<Mention> some) {
        return mentions.stream().filter(some).flatMap(mention -> mention.topics().stream());
    }

    private List<Chapter> chaptersOf(Stream<Topic> topics) {
        return topics.map(index::chapterOf).distinct().toList();
    }

    private Predicate<Topic> isIn(List<Chapter> chapters) {
        return topic -> chapters.contains(index.chapterOf(topic));
    }
}
