// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d348c85e140693ea268756d3(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    int n12,
    int n13,
    int n15,
    int n17,
    float n23,
    __global float* restrict a0,
    int n26,
    int n27,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    int v16 = v9 * n15 + v11;
    int v18 = v16 < n17;
    float v19 = v18 ? a2[v14] : (float)0;
    int v20 = v19 == v19;
    float v21 = v20 ? v19 : ((float)INFINITY);
    float v22 = (float)v11;
    float v24 = v20 ? 0.0f : n23;
    float v25 = v22 + v24;
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = v21;
    a1[v28] = v25;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_ded794d984423a29e280da3b(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n13,
    int n14,
    __global const float* restrict a2,
    int n19,
    int n20,
    int n21,
    int n30,
    int n32,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v15 = v5 * n13 + v9 * n14 + v11;
    float v16 = a1[v15];
    float v17 = a2[v15];
    for (int i18 = 0; i18 < n19; i18 += 1) {
        int v22 = v5 * n20 + v9 * n21 + i18;
        float v23 = a1[v22];
        int v24 = v23 < v16;
        int v25 = v23 == v16;
        float v26 = a2[v22];
        int v27 = v26 < v17;
        int v28 = v25 & v27;
        int v29 = v24 | v28;
        int v31 = v9 * n30 + i18;
        int v33 = v31 < n32;
        float v34 = (float)v33;
        float v35 = v29 ? v34 : 0.0f;
        acc12 = acc12 + v35;
    }
    long v36 = convert_long_sat(acc12);
    a0[v15] = v36;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_94b685a80ca8a661fbea4e74(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a0,
    int n8,
    __global long* restrict faults,
    int n11,
    long n14,
    long n18
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = a0[v9];
    int v12 = v7 >= n11;
    int v13 = v10 >= 0L;
    int v15 = v10 < n14;
    int v16 = v13 & v15;
    int v17 = v12 | v16;
    if (!v17) { faults[0] = n18; faults[1] = v10; }
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_47545604cd16d8ae2c5bb4a7(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const long* restrict a1,
    int n15,
    int n16,
    int n20,
    int n22,
    __global long* restrict a0,
    int n26,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long acc12 = 0L;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v9 * n16 + i13;
        long v18 = a1[v17];
        int v19 = v18 == (long)v11;
        int v21 = v9 * n20 + i13;
        int v23 = v21 < n22;
        int v24 = v23 ? v21 : 0;
        int v25 = v19 ? v24 : 0;
        acc12 = acc12 + (long)v25;
    }
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = acc12;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f2252f5a2d4654a3805a6e57(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    int n8,
    __global long* restrict a0,
    int n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = a1[v9];
    int v12 = v5 * n11 + v7;
    a0[v12] = v10;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_0858862f859016d159be95b3(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n8,
    int n10,
    float n16,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    int v11 = v9 < n10;
    float v12 = v11 ? a2[v9] : (float)0;
    int v13 = v12 == v12;
    float v14 = v13 ? v12 : ((float)INFINITY);
    float v15 = (float)v7;
    float v17 = v13 ? 0.0f : n16;
    float v18 = v15 + v17;
    a0[v9] = v14;
    a1[v9] = v18;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3163ad7da767f47d2fded32a(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    int n14,
    int n15,
    int n24,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    float v11 = a1[v10];
    float v12 = a2[v10];
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = v5 * n15 + i13;
        float v17 = a1[v16];
        int v18 = v17 > v11;
        int v19 = v17 == v11;
        float v20 = a2[v16];
        int v21 = v20 < v12;
        int v22 = v19 & v21;
        int v23 = v18 | v22;
        int v25 = v16 < n24;
        float v26 = (float)v25;
        float v27 = v23 ? v26 : 0.0f;
        acc8 = acc8 + v27;
    }
    long v28 = convert_long_sat(acc8);
    a0[v10] = v28;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e3cbe992cfa6a5b037b8c0df(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    int n5,
    long n8,
    long n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v6 = i3 >= n5;
    int v7 = v4 >= 0L;
    int v9 = v4 < n8;
    int v10 = v7 & v9;
    int v11 = v6 | v10;
    if (!v11) { faults[0] = n12; faults[1] = v4; }
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f1471c9dca35fa15364e60b8(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    int n11,
    int n15,
    __global long* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a1[v12];
        int v14 = v13 == (long)v7;
        int v16 = v12 < n15;
        int v17 = v16 ? v12 : 0;
        int v18 = v14 ? v17 : 0;
        acc8 = acc8 + (long)v18;
    }
    int v20 = v5 * n19 + v7;
    a0[v20] = acc8;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_93344aea9d35a43f1923501d(
    int n1,
    __global const long* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    a0[i3] = v4;
}
