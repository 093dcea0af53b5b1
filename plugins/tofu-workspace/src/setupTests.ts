import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// The first render loads a whole Backstage app.
configure({ asyncUtilTimeout: 30_000 });
jest.setTimeout(120_000);
