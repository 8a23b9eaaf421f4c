//! Puzzles and their answer key, as HTML to print.

mod example;
mod pages;
mod parts;

use std::collections::BTreeMap;

use arithmaze_solver::Solution;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::prose::{self, Rule};
pub use pages::Paper;
use pages::{Print, pages};

/// A sheet of puzzles: one HTML file that needs no other. See the [crate's example](crate).
#[derive(Clone, Copy, Debug)]
#[must_use]
#[expect(clippy::struct_excessive_bools, reason = "they are independent choices")]
pub struct Worksheet<'a> {
    solutions: &'a [Solution],
    title: Option<&'a str>,
    paper: Paper,
    example: bool,
    large_print: bool,
    keep_order: bool,
    hide_par: bool,
}

impl<'a> Worksheet<'a> {
    /// A worksheet for the mazes of some best solutions.
    pub fn new(solutions: &'a [Solution]) -> Self {
        Self {
            solutions,
            title: None,
            paper: Paper::A4,
            example: false,
            large_print: false,
            keep_order: false,
            hide_par: false,
        }
    }

    /// The heading. By default it is the title that all the mazes share, or "Number mazes".
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// The size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Whether to open with a short puzzle that is worked out, and is like the first.
    pub fn example(self, example: bool) -> Self {
        Self { example, ..self }
    }

    /// Whether the text is at 16 points, with pictures and boxes to match.
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Whether the puzzles stay in the order given. Otherwise they go from easy to hard.
    pub fn keep_order(self, keep_order: bool) -> Self {
        Self { keep_order, ..self }
    }

    /// Whether to hide the best length from the pupils. Every puzzle then has the same number of
    /// answer boxes.
    pub fn hide_par(self, hide_par: bool) -> Self {
        Self { hide_par, ..self }
    }

    /// The puzzles, and the key on a page of its own.
    pub fn html(&self) -> String {
        self.page(&html! { (self.puzzles()) (self.key()) })
    }

    /// The puzzles alone.
    pub fn puzzles_html(&self) -> String {
        self.page(&self.puzzles())
    }

    /// The key alone.
    pub fn key_html(&self) -> String {
        self.page(&self.key())
    }

    fn heading(&self) -> String {
        let shared = self.solutions.first().and_then(|first| first.maze().title());
        let shared = shared
            .filter(|_| self.solutions.iter().all(|solution| solution.maze().title() == shared));
        prose::printable(self.title.or(shared).unwrap_or("Number mazes"))
    }

    fn ordered(&self) -> Vec<&'a Solution> {
        let mut solutions = Vec::from_iter(self.solutions);
        if !self.keep_order {
            // A longer solution is harder. Among solutions of one length, the less likely one is
            // harder.
            solutions.sort_by_cached_key(|solution| {
                (solution.len(), crate::difficulty(solution).map(f64::to_bits))
            });
        }
        solutions
    }

    fn page(&self, body: &Markup) -> String {
        let size = if self.paper == Paper::Letter { "letter" } else { "A4" };
        let page = html! {
            (DOCTYPE)
            html lang="en" class=[self.large_print.then_some("large")] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.heading()) }
                    style { "@page { size: " (size) "; }\n" (PreEscaped(include_str!("style.css"))) }
                }
                body { (body) }
            }
        };
        page.into_string() + "\n"
    }

    fn puzzles(&self) -> Markup {
        let solutions = self.ordered();
        let heading = self.heading();
        let is_short = solutions.iter().all(|solution| prose::is_for_the_young(solution.maze()));
        let rules: Vec<Vec<Rule>> = solutions
            .iter()
            .map(|solution| prose::rules_by_topic(solution.maze(), is_short))
            .collect();
        let common = common(&rules);
        let own = |index: usize| {
            rules[index]
                .iter()
                .filter(|rule| !common.contains(rule))
                .map(|rule| rule.text.as_str())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let example = solutions
            .iter()
            .enumerate()
            .filter(|_| self.example)
            .find_map(|(index, solution)| Some((index, example::on(solution)?)));
        // Spare boxes let a pupil finish a longer route, and keep the number of boxes from giving
        // the par away.
        let boxes = self.hide_par.then(|| {
            solutions
                .iter()
                .map(|solution| solution.len() + 2)
                .max()
                .unwrap_or(0)
                .next_multiple_of(3)
        });
        let print = Print { is_large: self.large_print };
        let mut blocks = vec![parts::rules(&solutions, &common, print)];
        blocks.extend(example.map(|(index, example)| parts::example(&example, &own(index), print)));
        for (index, solution) in solutions.iter().enumerate() {
            blocks.push(parts::puzzle(index + 1, solution, &heading, &own(index), boxes, print));
        }
        pages(blocks, &heading, true, self.paper, print)
    }

    fn key(&self) -> Markup {
        let print = Print { is_large: self.large_print };
        let answers = (1..)
            .zip(self.ordered())
            .map(|(number, solution)| parts::answer(number, solution, print));
        let title = format!("Answer key: {}", self.heading());
        html! { section.key { (pages(answers.collect(), &title, false, self.paper, print)) } }
    }
}

/// The rules that can be printed once, at the top, because no puzzle contradicts them.
fn common(rules: &[Vec<Rule>]) -> Vec<&Rule> {
    let by_topic: BTreeMap<_, _> = rules.iter().flatten().map(|rule| (rule.topic, rule)).collect();
    let holds =
        |rule: &Rule, own: &Vec<Rule>| match own.iter().find(|other| other.topic == rule.topic) {
            Some(other) => other == rule,
            None => !rule.topic.binds_every_maze(),
        };
    by_topic.into_values().filter(|rule| rules.iter().all(|own| holds(rule, own))).collect()
}
