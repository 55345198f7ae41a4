package dev.arbitro.core.book;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Language;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers questions from the games' chapters. It reads none of them until it is first asked. */
public final class RuleBook {

    private static final int MAX_SEE_ALSO = 4;
    private static final int MAX_NEAREST = 3;
    private static final Pattern NAME_LIKE = Pattern.compile("\\p{L}{3,}");

    private final List<Chapter> chapters;
    private @Nullable TopicIndex index;

    public RuleBook(List<Chapter> chapters) {
        this.chapters = chapters;
    }

    /** Whether a text is worded as a question. Finding out loads nothing of the book. */
    public static boolean isQuestion(Input input) {
        return Phrases.wordsOf(input).stream().map(Word::text).anyMatch(Phrases::asks);
    }

    /** The comparison that a text asks for, or else the topic that it is about. */
    public Optional<Ruling> answer(Input input, Request request) {
        return answer(input, request, chapters);
    }

    /** As that, in a chat that plays the games of these chapters. Their meaning of a word comes first. */
    public Optional<Ruling> answer(Input input, Request request, List<Chapter> played) {
        List<Word> words = Phrases.wordsOf(input);
        List<Mention> mentions = mentionsIn(words);
        Optional<Mention> subject = subject(mentions, words, played);
        // Two hands that are named in a dispute, such as a miscalled one, are not being compared.
        boolean isDispute = subject.filter(Mention::isDispute).isPresent()
                || mentions.stream().anyMatch(mention -> mention.isCue() && mention.isDispute());
        return (isDispute ? Optional.<Ruling>empty() : compare(mentions, input, request))
                .or(() -> subject.map(main -> explain(main, mentions, played, input, request)));
    }

    /** The comparison in a text that another command has refused. Most such texts are mistyped hands, and load nothing. */
    public Optional<Ruling> compare(Input input, Request request) {
        List<Word> words = Phrases.wordsOf(input);
        long names = words.stream()
                .filter(word -> NAME_LIKE.matcher(word.text()).matches())
                .count();
        return names < 2 ? Optional.empty() : compare(mentionsIn(words), input, request);
    }

    /** The entry with this id, if that is what the text is about and it has no figures for anything else. */
    public Optional<Ruling> explainIfAbout(String id, Input input, Request request) {
        List<Word> words = Phrases.wordsOf(input);
        List<Mention> mentions = mentionsIn(words);
        return mentions.stream()
                .findFirst()
                .filter(main -> besides(List.of(main), words).stream().noneMatch(Phrases::isNumber))
                .map(main -> explain(main, mentions, chapters, input, request))
                .filter(entry -> entry.topic().id().equals(id))
                .map(entry -> entry);
    }

    /** Whether it names a topic by more than an everyday word, and so is worth the offer of the nearest. */
    public boolean touchesATopic(Input input) {
        return mentionsIn(Phrases.wordsOf(input)).stream().anyMatch(mention -> !mention.mayBeInPassing());
    }

    public List<String> ids() {
        return index().ids();
    }

    /** A choice for each of the few topics that an unanswered text may have meant. */
    public List<Fix> nearest(Input input, List<Chapter> played) {
        List<Word> telling = Phrases.wordsOf(input).stream()
                .filter(word -> !Phrases.isIdle(word))
                .toList();
        List<Mention> mentions = mentionsIn(Phrases.wordsOf(input));
        List<Topic> named = mentions.stream()
                .filter(mention -> mention.namesAGame() && !mention.isEveryday())
                .flatMap(mention -> mention.topics().stream())
                .toList();
        List<Topic> games = named.isEmpty() ? topicsOfGameWords(Phrases.wordsOf(input)) : named;
        Stream<Topic> described = mentions.stream()
                .filter(mention -> mention.isCue() || (mention.isDispute() && !mention.isEveryday()))
                .flatMap(mention -> mention.topics().stream());
        Stream<Topic> touched = mentions.stream()
                .filter(mention -> !mention.isEveryday())
                .map(mention -> mention.likeliestFirst(
                                topic -> sharesChapter(topic, games), topic -> isIn(played, topic), Language.EN)
                        .get(0))
                .limit(MAX_NEAREST - 1);
        Stream<Topic> related = Stream.concat(touched, index().related(telling).stream())
                .sorted(Comparator.comparing(topic -> !isIn(played, topic)));
        return Stream.of(described, index().spelledLike(input).stream(), related)
                .flatMap(Function.identity())
                .filter(topic -> games.isEmpty() || sharesChapter(topic, games))
                .distinct()
                .limit(MAX_NEAREST)
                .map(topic -> Fix.choice(topic.name().capitalized(), TopicRuling.lineOf(topic)))
                .toList();
    }

    /** "Tile" and "blind" tell the game, though not the topic. */
    private List<Topic> topicsOfGameWords(List<Word> words) {
        return words.stream()
                .filter(word -> Phrases.isOfOneGame(word) && !Phrases.asksWho(words, words.indexOf(word)))
                .flatMap(word -> index().calledBy(word).stream())
                .toList();
    }

    private List<Mention> mentionsIn(List<Word> words) {
        return index().mentionsIn(words).stream().sorted(Mention.MAIN_FIRST).toList();
    }

    /** The mention that the question is about. One that may be in passing counts only alone, or for a game that the chat plays. */
    private Optional<Mention> subject(List<Mention> mentions, List<Word> words, List<Chapter> played) {
        return mentions.stream()
                .filter(main -> mentions.stream().allMatch(other -> isSameGame(main, other)))
                .flatMap(main -> accountingFor(words, main, mentions).stream())
                .filter(main -> !main.mayBeInPassing()
                        || main.words().equals(words)
                        || main.topics().stream().anyMatch(topic -> isIn(played, topic)))
                .findFirst();
    }

    /**
     * A name or a description may stand in a question about something else, so it counts only for a topic that speaks
     * of all the rest, apart from the setting. An everyday word counts only where there is no rest.
     */
    private Optional<Mention> accountingFor(List<Word> words, Mention main, List<Mention> mentions) {
        boolean describes = main.isCue() || (main.isDispute() && !main.isEveryday());
        List<Mention> names = mentions.stream().filter(other -> !other.isCue()).toList();
        boolean isList = words.stream()
                .allMatch(word -> Phrases.joins(word)
                        || names.stream().anyMatch(name -> name.words().contains(word)));
        List<Mention> known = names.stream()
                .filter(other -> isList
                        || (describes && other.isEveryday())
                        || other.namesAGame()
                        || (other.focus() == Topic.Focus.COMMON_WORD && main.focus() == Topic.Focus.TERM))
                .toList();
        List<Word> rest = besides(Stream.concat(Stream.of(main), known.stream()).toList(), words).stream()
                .filter(word -> !describes || !Phrases.isNarrative(word))
                .toList();
        return main.only(topic -> rest.stream()
                .allMatch(word -> (describes || !main.isEveryday())
                        && index().speakingOf(word).contains(topic)));
    }

    /** The telling words outside some mentions. A number belongs to the name that follows it, as in "9 outs". */
    private static List<Word> besides(List<Mention> mentions, List<Word> words) {
        Set<Word> known = new HashSet<>();
        for (Mention mention : mentions) {
            known.addAll(mention.words());
            int before = words.indexOf(mention.words().get(0)) - 1;
            if (before >= 0 && Phrases.isNumber(words.get(before))) {
                known.add(words.get(before));
            }
        }
        return words.stream()
                .filter(word -> !known.contains(word) && !Phrases.isIdle(word))
                .toList();
    }

    /** Every table has its dead hands and its turns, so one game's entry must not answer a question in another's terms. */
    private boolean isSameGame(Mention main, Mention other) {
        boolean tells = main.isDispute()
                ? other.tellsTheGame()
                : !other.isEveryday() && (main.isCue() ? other.tellsTheGame() : other.namesAGame());
        return !tells || main.topics().stream().anyMatch(topic -> sharesChapter(topic, other.topics()));
    }

    private boolean sharesChapter(Topic topic, List<Topic> others) {
        return others.stream().anyMatch(other -> index().shareChapter(topic, other));
    }

    private boolean isIn(List<Chapter> some, Topic topic) {
        return some.stream().anyMatch(chapter -> index().isIn(topic, chapter));
    }

    /** "Poker" is a hand in Italian, but only the game where two other hands are named. */
    private Optional<Ruling> compare(List<Mention> mentions, Input input, Request request) {
        List<Mention> exceptGames = mentions.stream()
                .filter(mention -> mention.focus() != Topic.Focus.GAME)
                .toList();
        return askChapters(exceptGames, input, request).or(() -> askChapters(mentions, input, request));
    }

    private Optional<Ruling> askChapters(List<Mention> mentions, Input input, Request request) {
        return chapters.stream()
                .flatMap(chapter -> chapter.compare(topicsOf(chapter, mentions), input, request).stream())
                .findFirst();
    }

    private List<Topic> topicsOf(Chapter chapter, List<Mention> mentions) {
        return mentions.stream()
                .flatMap(mention -> mention.topics().stream())
                .filter(topic -> index().isIn(topic, chapter))
                .distinct()
                .toList();
    }

    private TopicRuling explain(
            Mention main, List<Mention> mentions, List<Chapter> played, Input input, Request request) {
        List<Mention> others = mentions.stream()
                .filter(mention -> !mention.words().equals(main.words()))
                .toList();
        List<Topic> context = others.stream()
                .filter(Mention::tellsTheGame)
                .flatMap(mention -> mention.topics().stream())
                .toList();
        Function<Mention, List<Topic>> meanings = mention -> mention.likeliestFirst(
                topic -> sharesChapter(topic, context), topic -> isIn(played, topic), request.language());
        Topic topic = meanings.apply(main).get(0);
        List<Topic> seeAlso = Stream.concat(
                        meanings.apply(main).stream(),
                        others.stream()
                                .filter(mention -> mention.focus().compareTo(Topic.Focus.TERM) <= 0)
                                .filter(mention -> !main.isDispute() || !mention.isEveryday())
                                .map(mention -> meanings.apply(mention).get(0))
                                .filter(other -> index().shareChapter(topic, other)))
                .distinct()
                .skip(1)
                .limit(MAX_SEE_ALSO)
                .toList();
        return new TopicRuling(topic, topic.page().apply(input, request), seeAlso);
    }

    private synchronized TopicIndex index() {
        if (index == null) {
            index = new TopicIndex(chapters);
        }
        return index;
    }
}
