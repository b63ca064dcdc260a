import type { Components } from 'acetate-editor/react';
import { Card, CardGrid } from './cards.tsx';
import { Button, Callout, Film, Heading, Image, Paragraph, RichText, Ticker } from './content.tsx';
import { Accordion, AccordionItem, Band, Columns, Hero, Row, Rows } from './layout.tsx';
import { Checklist, NumberLine, VocabularyList, VocabularyTerm } from './learning.tsx';
import { Quiz, QuizQuestion } from './quiz.tsx';
import { Banner, NavLink, PricePlan, SearchBox, SiteFooter, SiteHeader } from './site.tsx';
import { Tab, Tabs } from './tabs.tsx';

export const components: Components = {
  Accordion,
  AccordionItem,
  Band,
  Banner,
  Button,
  Callout,
  Card,
  CardGrid,
  Checklist,
  Columns,
  Heading,
  Hero,
  Image,
  NavLink,
  NumberLine,
  PricePlan,
  Quiz,
  QuizQuestion,
  RichText,
  Row,
  Rows,
  SearchBox,
  SiteFooter,
  SiteHeader,
  Tab,
  Tabs,
  Text: Paragraph,
  Ticker,
  Video: Film,
  VocabularyList,
  VocabularyTerm,
};
