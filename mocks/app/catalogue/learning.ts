import type { ComponentDefinition } from 'acetate-editor/model';
import { settings, slotOf } from './fields.ts';
import { question, quiz, sketch, term, vocabulary } from './sketch.ts';

const category = 'Learning';

const exampleQuestion = question(
  'Which is larger?',
  ['1/4', '*1/2'],
  'Fewer parts means bigger parts.',
);

export const learningComponents: ComponentDefinition[] = [
  {
    id: 'Quiz',
    title: 'Quiz',
    category,
    description: 'Multiple-choice questions that are marked on the spot.',
    settings: settings({
      scoring: {
        type: 'object',
        title: 'Scoring',
        properties: {
          passMark: {
            type: 'integer',
            title: 'Pass mark',
            description: 'Out of 100.',
            minimum: 0,
            maximum: 100,
            default: 70,
            examples: [50, 100],
          },
          retry: { type: 'boolean', title: 'Allow another try', default: true },
        },
      },
    }),
    text: {
      title: { title: 'Title' },
      passed: { title: 'After a pass' },
      missed: { title: 'After a miss' },
    },
    slots: { questions: slotOf('Questions', 'QuizQuestion') },
    examples: [
      {
        title: 'One question',
        node: {
          ...quiz(exampleQuestion),
          text: { title: 'A new quiz', passed: 'Correct!', missed: 'Say what to try next.' },
        },
      },
    ],
    theme: { background: '$page-surface' },
    'theme-includes': ['QuizQuestion', 'Button'],
  },
  {
    id: 'QuizQuestion',
    title: 'Quiz question',
    category,
    description: 'One question of a quiz.',
    settings: settings({
      choices: {
        type: 'array',
        title: 'Choices',
        minItems: 2,
        maxItems: 6,
        items: {
          type: 'object',
          title: 'Choice',
          properties: {
            label: { type: 'string', title: 'Answer', maths: true },
            correct: { type: 'boolean', title: 'Correct', default: false },
          },
        },
      },
      picture: { format: 'picture', title: 'Picture' },
    }),
    text: {
      question: { title: 'Question', format: 'paragraph', maths: true },
      explanation: {
        title: 'Explanation',
        description: 'Shown once the quiz is marked.',
        format: 'paragraph',
        maths: true,
      },
    },
    examples: [{ title: 'Question', node: exampleQuestion }],
    checks: [
      {
        message: 'No answer is marked as correct.',
        settings: {
          required: ['choices'],
          properties: {
            choices: {
              contains: { required: ['correct'], properties: { correct: { const: true } } },
            },
          },
        },
      },
    ],
    theme: { chosen: '$brand-tint' },
  },
  {
    id: 'VocabularyList',
    title: 'Vocabulary list',
    category,
    description: "A lesson's key words and their meanings.",
    settings: settings({
      compact: { type: 'boolean', title: 'One under another', default: false },
    }),
    slots: { terms: slotOf('Words', 'VocabularyTerm') },
    examples: [
      {
        title: 'Two words',
        node: vocabulary({ Sum: 'The result of adding.', Product: 'The result of multiplying.' }),
      },
    ],
    theme: { gap: '14px' },
    'theme-includes': ['VocabularyTerm'],
  },
  {
    id: 'VocabularyTerm',
    title: 'Vocabulary word',
    category,
    description: 'One word of a vocabulary list.',
    settings: settings({}),
    text: {
      term: { title: 'Word' },
      meaning: { title: 'Meaning', format: 'paragraph', maths: true },
    },
    examples: [{ title: 'Word', node: term('Word', 'What it means.') }],
    theme: { background: '$brand-tint' },
  },
  {
    id: 'NumberLine',
    title: 'Number line',
    category,
    description: 'A line from 0 to 1 on which pupils pick a fraction.',
    settings: settings({
      parts: {
        type: 'integer',
        title: 'Equal parts',
        minimum: 1,
        maximum: 12,
        default: 4,
        examples: [3, 8, 10],
      },
      start: { type: 'integer', title: 'Starting mark', minimum: 0, maximum: 12, default: 0 },
      labels: { type: 'boolean', title: 'Label the marks', default: true },
    }),
    main: ['parts', 'start'],
    text: { prompt: { title: 'Prompt', maths: true } },
    examples: [
      {
        title: 'Quarters',
        node: sketch('NumberLine', { text: { prompt: 'Pick a mark on the line.' } }),
      },
    ],
    theme: { marker: '$brand-accent' },
  },
  {
    id: 'Checklist',
    title: 'Checklist',
    category,
    description: 'Steps to tick off, which may have steps of their own.',
    settings: {
      ...settings({ steps: { $ref: '#/definitions/steps' } }),
      definitions: {
        steps: {
          type: 'array',
          title: 'Steps',
          items: {
            type: 'object',
            title: 'Step',
            properties: {
              label: { type: 'string', title: 'What to do' },
              steps: { $ref: '#/definitions/steps' },
            },
          },
        },
      },
    },
    text: { title: { title: 'Title' } },
    examples: [
      {
        title: 'Before you start',
        node: sketch('Checklist', {
          text: { title: 'Before you start' },
          settings: { steps: [{ label: 'Find a pencil' }, { label: 'Clear your desk' }] },
        }),
      },
    ],
    theme: { background: '$page-surface' },
  },
];
