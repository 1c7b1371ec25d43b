use crate::classes::homework::{Assignment, HandIn, Task};
use crate::classes::{Class, ClassFacts, Corrections, Pupil, PupilResult, ReportHead, Restore};
use crate::hangman::MISS_LIMITS;
use crate::lists::{Entry, WordList};
use crate::rounds::HouseRules;
use crate::save::envelope::Stored;
use crate::save::shapes::{v3, v4};
use crate::session::{Grading, Line};
use crate::text::names::clean_name;

mirror!(struct ClassFacts as v4::Classes: classes, pupils, reports, results, deleted);
mirror!(struct Class as v4::Class: name);
mirror!(struct Pupil as v4::Pupil: class, name, place, merged_into, old_id);
mirror!(struct ReportHead as v4::Report: time, title, plan, questions, assignment);
mirror!(struct PupilResult as v4::PupilResult: line, pupil, is_confirmed, corrections);
mirror!(struct Corrections as v4::Corrections: marks, was_away);

impl Stored for Restore {
    type Shape = v4::Restore;

    fn to_shape(&self) -> Self::Shape {
        v4::Restore {
            add: self.add.to_shape(),
            take_away: self.take_away.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            add: Box::new(Stored::from_shape(shape.add)?),
            take_away: shape.take_away,
        })
    }
}

impl Stored for Line {
    type Shape = v3::Line;

    fn to_shape(&self) -> Self::Shape {
        let written = self.gradings.iter().map(|grading| match grading {
            Grading::Right => "r".to_owned(),
            Grading::ShownFirst => "s".to_owned(),
            Grading::Helped(slips) => format!("h{slips}"),
            Grading::Wrong(slips) => format!("w{slips}"),
            Grading::Absent => "-".to_owned(),
        });
        (
            self.name.clone(),
            self.is_team,
            self.key,
            Vec::from_iter(written).join("\t"),
        )
    }

    fn from_shape((name, is_team, key, gradings): Self::Shape) -> Option<Self> {
        let read = |written: &str| match written.split_at_checked(1)? {
            ("r", "") => Some(Grading::Right),
            ("s", "") => Some(Grading::ShownFirst),
            ("h", slips) => Some(Grading::Helped(slips.to_owned())),
            ("w", slips) => Some(Grading::Wrong(slips.to_owned())),
            ("-", "") => Some(Grading::Absent),
            _ => None,
        };
        let gradings = gradings
            .split_terminator('\t')
            .map(read)
            .collect::<Option<_>>()?;
        Some(Self {
            name,
            is_team,
            key,
            gradings,
        })
    }
}

impl Stored for HandIn {
    type Shape = v3::HandIn;

    fn to_shape(&self) -> Self::Shape {
        (self.assignment, self.line.to_shape())
    }

    fn from_shape((assignment, (name, _, key, gradings)): Self::Shape) -> Option<Self> {
        let line = Line::from_shape((clean_name(&name)?, false, key, gradings))?;
        Some(Self { assignment, line })
    }
}

impl Stored for Assignment {
    type Shape = v3::Assignment;

    fn to_shape(&self) -> Self::Shape {
        let task = match &self.task {
            Task::Puzzles(set) => v3::Task::Puzzles(set.to_shape()),
            Task::Words {
                subject,
                list,
                eases,
                rules,
            } => {
                let column = |cell: fn(&Entry) -> &str| {
                    Vec::from_iter(
                        list.entries
                            .iter()
                            .map(|entry| cell(entry).replace('|', "\t")),
                    )
                    .join("|")
                };
                v3::Task::Words(
                    subject.to_shape(),
                    list.language.to_shape(),
                    column(|entry| &entry.word),
                    column(|entry| &entry.hint),
                    eases.to_shape(),
                    Some(rules.style)
                        .filter(|style| *style != Default::default())
                        .to_shape(),
                    rules.miss_limit,
                )
            }
        };
        (self.id, self.title.clone(), task)
    }

    fn from_shape((id, title, task): Self::Shape) -> Option<Self> {
        let task = match task {
            v3::Task::Puzzles(set) => Task::Puzzles(Stored::from_shape(set)?),
            v3::Task::Words(subject, language, words, hints, eases, style, miss_limit) => {
                let entry = |(word, hint): (&str, &str)| Entry {
                    word: word.replace('\t', "|"),
                    hint: hint.replace('\t', "|"),
                    category: String::new(),
                };
                Task::Words {
                    subject: Stored::from_shape(subject)?,
                    list: WordList {
                        language: Stored::from_shape(language)?,
                        entries: words.split('|').zip(hints.split('|')).map(entry).collect(),
                        ..WordList::default()
                    },
                    eases: Stored::from_shape(eases)?,
                    rules: HouseRules {
                        style: Option::from_shape(style)?.unwrap_or_default(),
                        miss_limit: Some(miss_limit).filter(|limit| MISS_LIMITS.contains(limit))?,
                    },
                }
            }
        };
        Some(Self { id, title, task })
    }
}
