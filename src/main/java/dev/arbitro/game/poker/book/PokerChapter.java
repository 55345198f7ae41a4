package dev.arbitro.game.poker.book;

/** The rule book's entries on poker, and the question of which hand beats which. */
public final class PokerChapter implements Chapter {

    @Override
    public List<Section> sections() {
        return List.of(
                new Section(WORDS.say("section.hands"), CategoryTopics.all()),
                new Section(WORDS.say("section.games"), VariantTopics.all()),
                new Section(WORDS.say("section.terms"), TermTopics.all()));
    }

    @Override
    public Optional<Ruling> compare(List<Topic> mentioned, Input input, Request request) {
        List<Category> categories = mentioned.stream()
                .flatMap(topic -> Ids.find(Category.class, topic.id()).stream())
                .toList();
        return categories.size() < 2
                ? Optional.empty()
                : Optional.of(new Comparison(categories, AskedGame.of(input, request)));
    }
}
