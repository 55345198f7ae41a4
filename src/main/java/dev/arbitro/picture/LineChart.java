package dev.arbitro.picture;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** Lines over a shared scale, each with its name at its end, so that no legend or colour is needed to read it. */
public final class LineChart {
    public static final int HEIGHT = 380;

    /** The colours of the lines, in turn. */
    public static final List<Ink> INKS = List.of(Ink.GOLD, Ink.IVORY, Ink.SKY, Ink.CORAL, Ink.LIME, Ink.DIM);

    private static final SizedFont FONT = new SizedFont(22);
    private static final int MARGIN = 16;
    private static final int LEFT = 112;
    private static final int RIGHT = Canvas.WIDTH - 150;
    private static final int PADDING = 28;
    private static final int LABEL_HEIGHT = 26;
    private static final int MAX_GRID_LINES = 5;

    public record Point(int x, double y) {}

    /** It has at least one point, and they run from left to right. */
    public record Line(String name, Ink ink, List<Point> points) {
        private Point end() {
            return points.get(points.size() - 1);
        }
    }

    private final List<Line> lines;
    private final int lastX;
    private final double step;
    private final double low;
    private final double high;

    public LineChart(List<Line> lines) {
        this.lines = lines;
        DoubleSummaryStatistics range = lines.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(Point::y)
                .summaryStatistics();
        lastX = Math.max(
                1, lines.stream().mapToInt(line -> line.end().x()).max().orElse(1));
        step = roundStep((range.getMax() - range.getMin()) / MAX_GRID_LINES);
        low = Math.floor(range.getMin() / step) * step;
        high = Math.max(low + step, Math.ceil(range.getMax() / step) * step);
    }

    /** The least of 1, 2, 5, 10, 20 and so on that is not below the size. */
    private static double roundStep(double size) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, size))));
        return DoubleStream.of(1, 2, 5, 10)
                .map(factor -> factor * power)
                .filter(step -> step >= size)
                .findFirst()
                .orElseThrow();
    }

    public void drawOn(Canvas canvas, int top) {
        canvas.fillRounded(MARGIN, top, Canvas.WIDTH - 2 * MARGIN, HEIGHT - MARGIN, 14, Ink.PANEL);
        for (double level = low; level <= high; level += step) {
            String label = Long.toString(Math.round(level)).replace('-', '−');
            canvas.fill(LEFT, top + yOf(level) - 1, RIGHT - LEFT, 2, Ink.FELT);
            canvas.write(label, FONT, LEFT - 10 - FONT.width(label), top + yOf(level) + 8, Ink.MIST);
        }
        for (Line line : lines) {
            Point from = line.points().get(0);
            for (Point to : line.points()) {
                canvas.line(xOf(from), top + yOf(from.y()), xOf(to), top + yOf(to.y()), line.ink());
                from = to;
            }
            canvas.line(xOf(from), top + yOf(from.y()), RIGHT, top + yOf(from.y()), line.ink());
        }
        drawNames(canvas, top);
    }

    /** Names that would overlap are moved apart, and stay inside the panel. */
    private void drawNames(Canvas canvas, int top) {
        List<Line> highestFirst = lines.stream()
                .sorted(Comparator.comparingDouble(line -> -line.end().y()))
                .toList();
        int free = 0;
        int left = highestFirst.size();
        for (Line line : highestFirst) {
            int lowest = yOf(low) - --left * LABEL_HEIGHT;
            int y = Math.min(lowest, Math.max(free, yOf(line.end().y())));
            canvas.write(
                    FONT.fit(line.name(), Canvas.WIDTH - RIGHT - 2 * MARGIN),
                    FONT,
                    RIGHT + 10,
                    top + y + 8,
                    line.ink());
            free = y + LABEL_HEIGHT;
        }
    }

    private int xOf(Point point) {
        return LEFT + (int) ((long) point.x() * (RIGHT - LEFT) / lastX);
    }

    private int yOf(double value) {
        return PADDING + (int) Math.round((high - value) / (high - low) * (HEIGHT - MARGIN - 2 * PADDING));
    }
}
